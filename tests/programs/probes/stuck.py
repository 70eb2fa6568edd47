# One line that never ends, so that only Stop or the time limit can end it.
from itertools import repeat

sum(repeat(0))
