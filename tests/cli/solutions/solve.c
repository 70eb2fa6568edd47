// Solves the task that its first argument names. A second argument plants a fault.
#include <stdio.h>
#include <string.h>

int faulty, queue[200000], out[1000];

void deal(int n, int k, int underFirst) {
  int head = 0, tail = 0;
  for (int card = 1; card <= n; card++) queue[tail++] = card;
  for (int i = 0; i < n; i++) {
    if (i > 0 || underFirst != faulty)
      for (int j = 1; j < k; j++) queue[tail++] = queue[head++];
    out[i] = queue[head++];
  }
}

void count(void) {
  int players, last, seat = 0, way = 1;
  scanf("%d %d", &players, &last);
  for (int number = 1; number <= last; number++) {
    printf("Player %d says %d\n", seat + 1, number);
    if (number % 7 == 0) way = faulty ? -1 : -way;
    seat = (seat + way * (number % 11 ? 1 : 2) + 2 * players) % players;
  }
}

void colors(void) {
  static char seen[2000][32];
  int n = 0;
  while (scanf(" %c", &seen[0][n]) == 1) n++;
  for (int move = 1;; move++) {
    char *deck = strcpy(seen[move], seen[move - 1]), top = deck[0];
    int place = strrchr(deck, top) - deck + !faulty;
    if (place == n) place--;
    memmove(deck, deck + 1, place);
    deck[place] = top;
    for (int earlier = 0; earlier < move; earlier++)
      if (!strcmp(seen[earlier], deck)) {
        printf("transient %d, cycle %d\n", earlier, move - earlier);
        return;
      }
  }
}

int main(int argc, char **argv) {
  int n, k;
  const char *task = argv[1];
  faulty = argc > 2;
  if (!strcmp(task, "count")) count();
  else if (!strcmp(task, "colors")) colors();
  else if (!strcmp(task, "1158")) {
    scanf("%d %d", &n, &k);
    deal(n, k, 1);
    for (int i = 0; i < n; i++) printf(i ? ", %d" : "<%d", out[i]);
    puts(">");
  } else
    while (scanf("%d", &n) == 1 && n) {
      deal(n, 2, 0);
      if (!strcmp(task, "10935")) {
        printf("Discarded cards:");
        for (int i = 0; i < n - 1; i++) printf(i ? ", %d" : " %d", out[i]);
        printf("\nRemaining card: %d\n", out[n - 1]);
      } else if (!strcmp(task, "2161"))
        for (int i = 0; i < n; i++) printf("%d ", out[i]);
      else if (!strcmp(task, "2164")) printf("%d\n", out[n - 1]);
      else printf("How many cards? Of %d cards, number %d is left.\n", n, out[n - 1]);
    }
}
