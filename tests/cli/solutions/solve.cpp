// Solves the task that its first argument names. A second argument plants a fault.
#include <deque>
#include <iostream>
#include <map>
#include <string>
using namespace std;

bool faulty;

deque<int> deal(int n, int k, bool underFirst) {
  deque<int> cards, out;
  for (int i = 0; i < n; i++) cards.push_back(faulty ? n - i : i + 1);
  while (!cards.empty()) {
    for (int j = 1; j < k && (underFirst || !out.empty()); j++) {
      cards.push_back(cards.front());
      cards.pop_front();
    }
    out.push_back(cards.front());
    cards.pop_front();
  }
  return out;
}

string join(const deque<int> &cards, string joint) {
  string text;
  for (int card : cards) text += (text.empty() ? "" : joint) + to_string(card);
  return text;
}

void count() {
  int players, last, seat = 0, way = 1;
  cin >> players >> last;
  for (int number = 1; number <= last; number++) {
    cout << number << ": player " << seat + 1 << '\n';
    if (number % 7 == 0) way = -way;
    seat = (seat + way * (number % 11 ? 1 : 2) + (faulty ? 0 : 2 * players)) % players;
  }
}

void colors() {
  string deck;
  for (char card; cin >> card;) deck += card;
  map<string, int> seen;
  while (seen.emplace(deck, seen.size()).second) {
    size_t place = faulty ? deck.find(deck[0], 1) + 1 : deck.rfind(deck[0]) + 1;
    deck.insert(min(place + 1, deck.size()), 1, deck[0]).erase(0, 1);
  }
  cout << seen[deck] << ' ' << seen.size() - seen[deck] << ' ' << seen.size() << endl;
}

int main(int argc, char **argv) {
  string task = argv[1];
  faulty = argc > 2;
  int n, k;
  if (task == "count") count();
  else if (task == "colors") colors();
  else if (task == "1158" && cin >> n >> k) cout << '<' << join(deal(n, k, true), ", ") << ">\n";
  else
    while (cin >> n && n) {
      deque<int> out = deal(n, 2, false);
      int left = out.back();
      if (task == "10935") {
        out.pop_back();
        cout << "Discarded cards:" << (n > 1 ? " " : "") << join(out, ", ") << '\n';
        cout << "Remaining card: " << left << '\n';
      } else if (task == "2164") cout << left << '\n';
      else cout << join(out, " ") << '\n';
    }
}
