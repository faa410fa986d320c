# What changed between release 1 and release 2. README.md explains the entries.

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 115M6WCKGN1397NPSCXX875B02CE5VQ3WY44ZFTB'
  new: 'Challenge code: 115M7C9GJTQ2BP1EY6A80CM2EH5NY11EM060AZQ5'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 115M6WCJ4QDFQFPANM6JV1EZ6GWN4NCN4AED164G'
  new: 'Challenge code: 115M7C9F6X3ESY22TDJXK6XPMZNWWTPZVCGRDJVS'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 1126Y3QF6FZS4X9YESZNH'
  new: 'Challenge code: 1126YJ66GFWT9150VX7WQ'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 1W5M94V450PVXMGNT4CG'
  new: 'Challenge code: 1W5MQKJE4XR01FJWF85D'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 1W5M94VM47XKSFCB9SBM'
  new: 'Challenge code: 1W5MQKJY44YQXAECXVTB'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 13G46WXWEX69GBHBHKRV1CY7GVA'
  new: 'Challenge code: 13G48CA99DVK3S1GF5G0SEFSHC7'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 1CRND30TA1R7EDXF'
  new: 'Challenge code: 1CRNKMR9CETJPEWB'

- why: A new game's code carries the newer rules for letters.
  old: 'Challenge code: 1JZ0HKCX8MCH8E0QKH'
  new: 'Challenge code: 1JZ0VAXSW5VDA3RCCT'

- why: The coach says when it has only a short list.
  old: 'Coach: A is in the only word still possible.'
  new: 'Coach: A is in the only word still possible. It has only this short list to go by.'

- why: The coach says when it has only a short list.
  old: 'Coach: a is in the only word still possible.'
  new: 'Coach: a is in the only word still possible. It has only this short list to go by.'

- why: The coach knew a short list by heart, so it no longer judges a game by one.
  old: |2
     #  Your move                             Before  After  Coach
     1  C is in the word!                          1      1  A
     2  P is not in the word!                      1      1  A      ruled out
     3  TORONTO is not the word!                   1      1  A      ruled out
     4  HIAGOXX is not the word!                   1      1  A      ruled out
     5  CHICAGO is the word! Level 1 passed.       1      1  A
     6  CHICAGO is the word! Level 2 passed.       1      1  A
     7  H is in the word!                          1      1  A
     8  I is in the word!                          1      1  A
     9  C is in the word!                          1      1  A
    10  A is in the word!                          1      1  A
    11  G is in the word!                          1      1  O
    12  O is in the word!                          1      1  O
    Before and After count the secrets that the coach still held possible.
    Ruled out: given the feedback before it, the guess had to miss.
    Par: the coach wins with 21 points (0 misses). You: 18 points (3 misses).
  new: |2
     #  Move
     1  C is in the word!
     2  P is not in the word!
     3  TORONTO is not the word!
     4  HIAGOXX is not the word!
     5  CHICAGO is the word! Level 1 passed.
     6  CHICAGO is the word! Level 2 passed.
     7  H is in the word!
     8  I is in the word!
     9  C is in the word!
    10  A is in the word!
    11  G is in the word!
    12  O is in the word!
    The coach has only a short list to go by, so it gives no par.

- why: The coach knew a short list by heart, so it no longer judges a game by one.
  old: |
    #  Your move              Before  After  Coach
    1  c is in the word!           1      1  a
    2  x is not in the word!       1      1  a      ruled out
    3  chicago is the word!        1      1  a
    Before and After count the secrets that the coach still held possible.
    Ruled out: given the feedback before it, the guess had to miss.
    Par: the coach wins with 7 points (0 misses). You: 6 points (1 miss).
  new: |
    #  Move
    1  c is in the word!
    2  x is not in the word!
    3  chicago is the word!
    The coach has only a short list to go by, so it gives no par.

- why: The coach reasons over common English words as well as the list.
  old: |
    1  CAT is the word! Level 1 passed.       1      1  A
    2  CAT is the word! Level 2 passed.       1      1  A
    3  CAT is the word!                       1      1  A
  new: |
    1  CAT is the word! Level 1 passed.     476      1  A
    2  CAT is the word! Level 2 passed.     476      1  A
    3  CAT is the word!                     476      1  A

- why: The coach reasons over common English words as well as the list.
  old: 'Par: the coach wins with 21 points (0 misses). You: 21 points (0 misses).'
  new: 'Par: the coach wins with 6 points (15 misses). You: 21 points (0 misses).'

- why: A word that was practised well is no longer due on the same day.
  only_in: release-1/transcripts/levels lost and practised
  old: |
    CHICAGO - The windy city
    1. New game
    2. Review
    3. Practice
  new: |
    CHICAGO - The windy city
    1. New game
    2. Review

- why: A word that was practised well is no longer due on the same day.
  only_in: release-1/saved-games/finished
  old: 3. Practice
  gone: true

- why: Practice sets no best score.
  old: 'Best scores (1 level, 2 chances): 2'
  gone: true

- why: A game of one level was listed as "Three levels".
  old: DATE  Guest   Three levels  Won          2  CHICAGO
  new: DATE  Guest   1 level       Won          2  CHICAGO

- why: A game of one level was listed as "Three levels".
  old: DATE  Finished  Three levels     Won          6  DER HUND, -E
  new: DATE  Finished  1 level          Won          6  DER HUND, -E

- why: A game of one level was listed as "Three levels".
  old: DATE  Finished  Three levels     Won          5  ЁЛКА
  new: DATE  Finished  1 level          Won          5  ЁЛКА

- why: A game of one level was listed as "Three levels".
  old: DATE  Finished  Three levels     Won          5  CHICAGO
  new: DATE  Finished  1 level          Won          5  CHICAGO

- why: A game of one level was listed as "Three levels".
  old: DATE  Finished  Three levels     Won          4  CHICAGO
  new: DATE  Finished  1 level          Won          4  CHICAGO

- why: The classic daily has 7 chances. With no limit, it could not be lost.
  only_in: release-1/transcripts/menu 5
  old: 'Guesses: 0   Incorrect: 0'
  new: 'Guesses: 0   Guesses Remaining: 7   Incorrect: 0'

- why: This was said after a game that was finished.
  only_in: release-1/transcripts/menu 5
  old: Your game is saved. `hangwords resume` continues it.
  gone: true

- why: The input /quit saves the game and ends the program. Release 1 took it for a guess.
  only_in: release-1/codes/wrong length
  old: |
    /QUIT is not the word!
    Level 1 of 1   Guesses Remaining: 4   Points: 0
    Secret Word: C _ _ C _ _ _
    Tried: C
    Missed: ROME HELP /QUIT
    Guess a letter:
    CHICAGO is the word!
    YOU WIN
    Points: 4
    Challenge code: 1126Y3QGEE1T0JX4Z1AJP
    CHICAGO
    1. New game
    2. Review
    Choose an option, or Enter for the menu:
  new: Your game is saved. `hangwords resume` continues it.
