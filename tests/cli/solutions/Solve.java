// Solves the task that its first argument names. A second argument plants a fault.
import java.util.*;

public class Solve {
  static Scanner in = new Scanner(System.in);
  static boolean faulty;

  static List<String> deal(int n, int k, boolean underFirst) {
    Deque<String> cards = new ArrayDeque<>();
    List<String> out = new ArrayList<>();
    for (int card = 1; card <= n; card++) cards.add(String.valueOf(faulty ? card - 1 : card));
    while (!cards.isEmpty()) {
      for (int j = 1; j < k && (underFirst || !out.isEmpty()); j++) cards.add(cards.poll());
      out.add(cards.poll());
    }
    return out;
  }

  static void count(int players, int last) {
    for (int number = 1, seat = 0, way = 1; number <= last; number++) {
      System.out.printf("%d\t%d%n", number, seat + 1);
      if (number % 7 == 0) way = -way;
      boolean skips = number % 11 == 0 && !(faulty && number % 7 == 0);
      seat = Math.floorMod(seat + way * (skips ? 2 : 1), players);
    }
  }

  static void colors(List<String> deck) {
    List<String> seen = new ArrayList<>();
    while (!seen.contains(deck.toString())) {
      seen.add(deck.toString());
      int place = deck.lastIndexOf(deck.get(0)) + (faulty ? 2 : 1);
      String top = deck.remove(0);
      deck.add(Math.min(place, deck.size()), top);
    }
    int start = seen.indexOf(deck.toString());
    System.out.printf("Cycle size: %d%nMoves before it: %d%n", seen.size() - start, start);
  }

  public static void main(String[] args) {
    String task = args[0];
    faulty = args.length > 1;
    if (task.equals("count")) count(in.nextInt(), in.nextInt());
    else if (task.equals("colors")) colors(new ArrayList<>(List.of(in.nextLine().split(" "))));
    else if (task.equals("1158"))
      System.out.printf("<%s>%n", String.join(", ", deal(in.nextInt(), in.nextInt(), true)));
    else
      for (int n; in.hasNextInt() && (n = in.nextInt()) > 0; ) {
        List<String> out = deal(n, 2, false);
        String thrown = String.join(", ", out.subList(0, n - 1)), left = out.get(n - 1);
        if (task.equals("10935"))
          System.out.printf(
              "Discarded cards:%s%s%nRemaining card: %s%n", n > 1 ? " " : "", thrown, left);
        else if (task.equals("2161")) System.out.println(String.join(" ", out));
        else if (task.equals("2164")) System.out.println(left);
        else System.out.printf("Thrown: [%s]%nLeft: %s%n", thrown, left);
      }
  }
}
