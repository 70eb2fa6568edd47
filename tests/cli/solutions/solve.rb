# Solves the task that its first argument names. A second argument plants a fault.
task, FAULTY = ARGV
words = $stdin.read.split
numbers = words.map(&:to_i)

def deal(n, k = 2, under_first = false)
  cards = (1..n).to_a
  Array.new(n) do |i|
    cards.rotate!(FAULTY ? 1 - k : k - 1) if under_first || i > 0
    cards.shift
  end
end

case task
when 'count'
  players, last = numbers
  seat, way = 0, 1
  said = Hash.new { |hash, key| hash[key] = [] }
  (1..last).each do |number|
    said[seat + 1] << number
    way = -way if number % 7 == 0
    skip = number % 11 == 0 ? (FAULTY ? 1 : way) : 0
    seat = (seat + way + skip) % players
  end
  said.sort.each { |player, all| puts "Player #{player}: #{all.join(', ')}" }
when 'colors'
  seen = []
  until seen.include?(words)
    seen << words.dup
    place = FAULTY ? words.rindex(words[0]) : words.rindex(words[0]) + 1
    top = words.shift
    words.insert([place, words.size].min, top)
  end
  puts "The deck repeats after #{seen.size} moves, in a loop of #{seen.size - seen.index(words)}."
when '1158' then puts "<#{deal(*numbers, true).join(', ')}>"
when '2161' then puts deal(numbers[0]).join(' ')
when '2164' then puts deal(numbers[0]).last
when '10935'
  numbers.take_while(&:positive?).each do |n|
    *thrown, left = deal(n)
    puts "Discarded cards: #{thrown.join(', ')}".strip, "Remaining card: #{left}"
  end
else
  *thrown, left = deal(numbers[0])
  thrown.each { |card| puts "Throw #{card}" }
  puts "Keep #{left}"
end
