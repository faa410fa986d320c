# What has changed since release 2. New entries go at the end. README.md explains them.

- why: Slurs and crude words were taken out of the coach's English, so it counts fewer words.
  old: 1  E is in the word!                        6,551     10  E
  new: 1  E is in the word!                        6,500     10  E

- why: Slurs and crude words were taken out of the coach's English, so it counts fewer words.
  old: |
    4  MICROWAVE is the word! Level 2 passed.   5,412      1  E
    5  WRENCH is the word!                      5,318      1  E
  new: |
    4  MICROWAVE is the word! Level 2 passed.   5,379      1  E
    5  WRENCH is the word!                      5,272      1  E

- why: Slurs and crude words were taken out of the coach's English, so it counts fewer words.
  old: 'Coach: E is in 2,998 of the 3,942 words still possible.'
  new: 'Coach: E is in 2,983 of the 3,920 words still possible.'

- why: Slurs and crude words were taken out of the coach's English, so it counts fewer words.
  old: |
    1  X is not in the word!      4,046  3,942  E
    2  LUMBERJACK is the word!    3,942      1  E
    3  ADDITION is the word!      6,551      1  E
    4  ISTANBUL is the word!      6,551      1  E
    5  SUBJUNCTIVE is the word!   2,598      1  I
    6  COLLATERAL is the word!    4,051      1  E
    7  APOTHECARY is the word!    4,051      1  E
  new: |
    1  X is not in the word!      4,024  3,920  E
    2  LUMBERJACK is the word!    3,920      1  E
    3  ADDITION is the word!      6,500      1  E
    4  ISTANBUL is the word!      6,500      1  E
    5  SUBJUNCTIVE is the word!   2,581      1  I
    6  COLLATERAL is the word!    4,029      1  E
    7  APOTHECARY is the word!    4,029      1  E

- why: Slurs and crude words were taken out of the coach's English, so it counts fewer words.
  old: |
    1  CAT is the word! Level 1 passed.     476      1  A
    2  CAT is the word! Level 2 passed.     476      1  A
    3  CAT is the word!                     476      1  A
  new: |
    1  CAT is the word! Level 1 passed.     473      1  A
    2  CAT is the word! Level 2 passed.     473      1  A
    3  CAT is the word!                     473      1  A

- why: With fewer words in the coach's English, it tries letters in another order.
  old: 'Par: the coach wins with 15 points (6 misses). You: 20 points (1 miss).'
  new: 'Par: the coach wins with 14 points (7 misses). You: 20 points (1 miss).'

- why: With fewer words in the coach's English, it tries letters in another order.
  old: 'Par: the coach wins with 6 points (15 misses). You: 21 points (0 misses).'
  new: 'Par: the coach wins with 3 points (18 misses). You: 21 points (0 misses).'

- why: The English things have everyday names. This seed deals the same thing, now called GOAL.
  only_in: release-2/deals/play levels --seed a --levels 5 --words things-en
  old: YOU WIN
  new: |
    Category: Sports
    Secret Word: _ _ _ _
    GOAL NET has the wrong number of letters. You did not lose a guess.

# Sentences that were reworded, so that a child or a teacher with school English understands them.

- why: It is reworded.
  old: You already tried P. It costs nothing.
  new: You already tried P. You did not lose a guess.

- why: It is reworded.
  old: '''7'' is not a letter. It costs nothing.'
  new: '''7'' is not a letter. You did not lose a guess.'

- why: It is reworded.
  old: 'Coach: A is in the only word still possible. It has only this short list to go by.'
  new: 'Coach: A is in the only word that could still be the answer. This word list is short, so it is easy for me to guess.'

- why: It is reworded.
  old: The coach has only a short list to go by, so it gives no par.
  new: This word list is so short that the coach would win too easily, so your scores are not compared.

- why: It is reworded.
  old: Your game is saved. `hangwords resume` continues it.
  new: Your game is saved. To continue it, run `hangwords resume`.

- why: It is reworded.
  old: 'Three levels: games by points'
  new: 'Three levels: how often you got each score'

- why: It is reworded.
  old: 'Coach: a is in the only word still possible. It has only this short list to go by.'
  new: 'Coach: a is in the only word that could still be the answer. This word list is short, so it is easy for me to guess.'

- why: It is reworded.
  old: You already tried RRRR. It costs nothing.
  new: You already tried RRRR. You did not lose a guess.

- why: It is reworded.
  old: A code needs 4 colours, and that has 2. It costs nothing.
  new: A code needs 4 colours, but yours has 2. You did not lose a guess.

- why: It is reworded.
  old: T is not a colour in play. Use R G B Y P O. It costs nothing.
  new: 'T is not a colour in this game. Use these letters: R G B Y P O. You did not lose a guess.'

- why: It is reworded.
  old: The computer hides a row of coloured pegs; colours may repeat. Type a guess by first letters, such as BRYP, and press Enter. Each Black mark is a peg of the right colour in the right place, and each White mark a right colour in the wrong place. The marks never say which peg earned them. A win scores the guesses left, plus 1.
  new: The computer hides a row of coloured pegs. A colour can appear more than once. To guess, type the first letter of each colour, such as BRYP, and press Enter. You get a Black mark for each right colour in the right place, and a White mark for each right colour in the wrong place. The marks do not tell you which pegs are right. If you win, you get 1 point, plus 1 for each guess that you have left.

- why: It is reworded.
  old: 'RRRR  Black 1, White 0: each peg counts once'
  new: 'RRRR  Black 1, White 0: the code has only one R, so you get one mark'

- why: It is reworded.
  old: 'GRPP  Black 0, White 2: G and R are there, in other places'
  new: 'GRPP  Black 0, White 2: G and R are in the code, but in other places'

- why: It is reworded.
  old: 'RGYB  Black 2, White 2: swap two pegs, and you have it'
  new: 'RGYB  Black 2, White 2: R and G are right, but Y and B must swap places'

- why: It is reworded.
  old: 'Coach: RGPB leaves at most 117 of the 500 codes still possible.'
  new: 'Coach: Try RGPB. Now 500 codes could be the answer. After this guess, 117 or fewer will be left.'

- why: It is reworded.
  old: '#  Your move               Before  After  Coach'
  new: '#  Your move               Before  After  Coach''s move'

- why: It is reworded.
  old: Before and After count the secrets that the coach still held possible.
  new: '''Before'' and ''After'' show how many words or codes could still be the answer, before and after your move.'

- why: It is reworded.
  old: 'Par: the coach wins with 9 points (3 misses). You: 11 points (1 miss).'
  new: 'Par: try to beat the coach. It won the same game, and got 9 points (3 misses). You got 11 points (1 miss).'

- why: It is reworded.
  old: Invalid option 'what'. Use the key shown before an item.
  new: Invalid option 'what'. Type the number or letter next to your choice.

- why: It is reworded.
  old: '#  Your move                         Before  After  Coach'
  new: '#  Your move                         Before  After  Coach''s move'

- why: It is reworded.
  old: 'Par: the coach wins with 3 points (18 misses). You: 21 points (0 misses).'
  new: 'Par: try to beat the coach. It won the same game, and got 3 points (18 misses). You got 21 points (0 misses).'

- why: It is reworded.
  old: 'That cannot be the secret: fewer than 2 letters. Type another.'
  new: You cannot use that word (fewer than 2 letters). Type another one.

- why: It is reworded.
  old: Debug, replayed and assisted games are left out.
  new: A game does not count here if you asked the coach, saw the answer, or played the same puzzle before.

- why: It is reworded.
  old: Mordecai Meirowitz invented the board game in 1970, after the older Bulls and Cows.
  new: Mordecai Meirowitz invented the board game in 1970. It is based on an older game called Bulls and Cows.

- why: The version follows the formats.
  old: Hangwords 1.0.0
  new: Hangwords 1.2.0

- why: It is reworded.
  old: Three guessing games for the terminal, by The Hangwords authors.
  new: Guessing games with words and codes, made by the Hangwords authors.

- why: It is reworded.
  old: The built-in words and clues are model-written.
  new: The words and clues that come with the game were written by an AI model.

- why: It is reworded.
  old: '          (none yet; `hangwords config --init` writes it)'
  new: '          (This file does not exist yet. To create it, run `hangwords config --init`.)'

- why: It is reworded.
  old: 'Nothing to practise: words that you miss will wait here.'
  new: Nothing to practise now. Words that you miss in a game are saved for you to practise later.

- why: It is reworded.
  old: Every finished game shows a code that deals it again. Type or paste one.
  new: Type or paste a friend's challenge code to play the same game. They can see the code when their game ends.

- why: The preview names its keys, and no flag.
  old: 'Columns: word 1, clue 2; --column plays another'
  new: 'Columns: word 1, clue 2. Press W to change the word column, or C for the clue column.'

- why: It is reworded.
  old: Settings are remembered
  new: Your changes are saved automatically

- why: It is reworded.
  old: 2. Theme (color)
  new: 2. Theme (full colour)

- why: It is reworded.
  old: 7. Accents (fold)
  new: 7. Accents (optional)

- why: It is reworded.
  old: Wrong guesses that end a level. Type a number from 1 to 99.
  new: How many wrong guesses make you lose a word. Type a number from 1 to 99.

- why: It is reworded.
  old: Words in a game. Type a number from 1 to 20.
  new: How many levels (one word each) a game has. Type a number from 1 to 20.

- why: It is reworded.
  old: Wrong guesses that end classic hangman; 0 is no limit. Type a number from 0 to 99.
  new: How many wrong guesses end a game of Classic Hangman. 0 means no limit. Type a number from 0 to 99.

- why: It is reworded.
  old: 7. Accents (strict)
  new: 7. Accents (required)

- why: It is reworded.
  old: Each level hides a word. A right letter fills all its places; a wrong one costs a chance. Pass every level to win. Your points are the chances that you have left.
  new: Each level has a secret word. Guess one letter at a time. A right letter appears everywhere it is in the word. A wrong letter costs one chance. Find every word to win. You get a point for each chance that you have left.

- why: It is reworded.
  old: 'Press Enter to try the whole word: a wrong one costs a chance. Press ? for a free clue.'
  new: To guess the whole word, press Enter and type it. A wrong word costs one chance. Press ? for a free clue.

- why: It is reworded.
  old: One word, with a ? for each unknown letter. Play goes on until you find it, unless Settings has a limit. Points are the chances left, or 7 less your incorrect guesses.
  new: Guess one word. Each ? is a letter that you have not found yet. You start with 7 points and lose one for each wrong guess, but you can go on until you find the word. To limit your wrong guesses, set 'Classic chances' in Settings. Then you score one point for each chance that you have left.

- why: It is reworded.
  old: Tab asks the coach; a game with advice stays out of your best scores. Esc goes to the menu. Every move is saved, so Continue brings you back.
  new: 'The coach is a computer player that can help you. Press Tab to ask for its advice. The game is then marked ''assisted'', and does not count for your best scores. Press Esc to go to the menu. Every move is saved: choose Continue to go back to your game.'

- why: It is reworded.
  old: '''ー'' is not a letter. It costs nothing.'
  new: '''ー'' is not a letter. You did not lose a guess.'

- why: It is reworded.
  old: 'Classic hangman: games by points'
  new: 'Classic hangman: how often you got each score'

- why: It is reworded.
  old: 'Mastermind: games by points'
  new: 'Mastermind: how often you got each score'

- why: It is reworded.
  old: You already tried Z. It costs nothing.
  new: You already tried Z. You did not lose a guess.

- why: It is reworded.
  old: 'Coach: R is in 7 of the 10 words still possible.'
  new: 'Coach: R is in 7 of the 10 words that could still be the answer.'

- why: It is reworded.
  old: 'Each level hides a word. A right letter fills all its places; a wrong one costs a chance. Pass every level to win. Your points are the chances that you have left. Press Enter to try the whole word: a wrong one costs a chance. Press ? for a free clue. Commands: /coach, /give-up, /help, /menu, /quit. They cost nothing.'
  new: 'Each level has a secret word. Guess one letter at a time. A right letter appears everywhere it is in the word. A wrong letter costs one chance. Find every word to win. You get a point for each chance that you have left. To guess the whole word, press Enter and type it. A wrong word costs one chance. Press ? for a free clue. Commands: /coach (get advice), /give-up, /help, /menu, /quit. They do not count as guesses.'

- why: It is reworded.
  old: '#  Your move                               Before  After  Coach'
  new: '#  Your move                               Before  After  Coach''s move'

- why: It is reworded.
  old: 2  Z is not in the word!                       10     10  R      ruled out
  new: 2  Z is not in the word!                       10     10  R             sure to miss

- why: It is reworded.
  old: 'Ruled out: given the feedback before it, the guess had to miss.'
  new: '''Sure to miss'' means that your earlier moves had already shown that this guess was wrong.'

- why: It is reworded.
  old: 'Par: the coach wins with 14 points (7 misses). You: 20 points (1 miss).'
  new: 'Par: try to beat the coach. It won the same game, and got 14 points (7 misses). You got 20 points (1 miss).'

- why: It is reworded.
  old: 'Trend, last 1 game: #'
  new: 'Points in the last 1 game: #'

- why: It is reworded.
  old: 'Trend, last 2 games: x#'
  new: 'Points in the last 2 games: x#'

- why: It is reworded.
  old: 'One word, with a ? for each unknown letter. Play goes on until you find it, unless Settings has a limit. Points are the chances left, or 7 less your incorrect guesses. Commands: /coach, /give-up, /help, /menu, /quit. They cost nothing.'
  new: 'Guess one word. Each ? is a letter that you have not found yet. You start with 7 points and lose one for each wrong guess, but you can go on until you find the word. To limit your wrong guesses, set ''Classic chances'' in Settings. Then you score one point for each chance that you have left. Commands: /coach (get advice), /give-up, /help, /menu, /quit. They do not count as guesses.'

- why: It is reworded.
  old: Left and Right move along the row, and Up and Down change a peg's colour. Space holds a peg, which is then carried into the next row.
  new: The Left and Right arrow keys choose a peg, and Up and Down change its colour. Press Space to keep that peg for your next guess.

- why: It is reworded.
  old: 'In this list: 3 new, 0 due, 0 known.'
  new: 'Words in this list: 3 new, 0 to practise today, 0 known.'

- why: It is reworded.
  old: 'Type a number for its letter: 1 ñ'
  new: 'To guess one of these letters, you can type its number: 1 ñ'

- why: It is reworded.
  old: 'Every word comes with its clue. Type it, or guess its letters. A word counts as known if you find it with at most one miss; the others come back at the end. Words that you know are asked again after more and more days. Commands: /coach, /give-up, /help, /menu, /quit. They cost nothing.'
  new: 'Read the clue, then type the word or guess its letters. If you find it with no more than one wrong guess, it counts as known. If not, you get the word again at the end. Words that you know come back on other days, less and less often. The menu calls a word ''due'' when it is time to practise it again. Commands: /coach (get advice), /give-up, /help, /menu, /quit. They do not count as guesses.'

- why: It is reworded.
  old: To revise
  new: To practise

- why: Its column has a longer heading.
  old: perro      dog
  new: perro        dog

- why: It is reworded.
  old: This game's word list is not at hand, so the coach cannot judge it.
  new: The coach does not have this game's word list, so it cannot check your moves.

- why: It is reworded.
  old: Added 0 games. 1 was here already.
  new: Added 0 games. 1 game was here already, so it was not added again.

- why: It is reworded.
  old: 'In this list: 362 new, 0 due, 0 known.'
  new: 'Words in this list: 362 new, 0 to practise today, 0 known.'

- why: It is reworded.
  old: 'Type a number for its letter: 1 å, 2 ö, 3 ä'
  new: 'To guess one of these letters, you can type its number: 1 å, 2 ö, 3 ä'

- why: It is reworded.
  old: Nothing to revise.
  new: No words need more practice.

- why: It is reworded.
  old: 'You have 10 lives for the whole run. A miss costs a life, and so does a clue. A word solved with no clue and at most one miss gives one back. Each word is a point. Commands: /coach, /give-up, /help, /menu, /quit. They cost nothing.'
  new: 'You have 10 lives for the whole game. A wrong guess costs a life, and so does a clue. You win a life back when you find a word with no clue and no more than one wrong guess. You get a point for each word that you find. Commands: /coach (get advice), /give-up, /help, /menu, /quit. They do not count as guesses.'

- why: It is reworded.
  old: 'Coach: E is in 2,983 of the 3,920 words still possible.'
  new: 'Coach: E is in 2,983 of the 3,920 words that could still be the answer.'

- why: It is reworded.
  old: '#  Your move                 Before  After  Coach'
  new: '#  Your move                 Before  After  Coach''s move'

- why: It is reworded.
  old: 'Par: the coach loses with 19 points (24 misses). You: 6 points (1 miss).'
  new: 'Par: try to beat the coach. It lost the same game, and got 19 points (24 misses). You got 6 points (1 miss).'

- why: It is reworded.
  old: This interface is model-translated, except in English.
  new: The menus and messages were translated from English by an AI model.

- why: It is reworded.
  old: Alphabets and the things lists come from Unicode CLDR, copyright Unicode, Inc.
  new: The alphabets and the word lists named 'things' come from Unicode CLDR, a collection of language data (copyright Unicode, Inc.).

- why: It is reworded.
  old: The coach's English comes from SCOWL, copyright Kevin Atkinson and others.
  new: The English words that the coach knows come from a word list called SCOWL (copyright Kevin Atkinson and others).

- why: It is reworded.
  old: 5. english-hard (Harder words, with sly clues)
  new: 5. english-hard (Harder words, with tricky clues)

- why: It is reworded.
  old: 6. english-hard (Harder words, with sly clues)
  new: 6. english-hard (Harder words, with tricky clues)

- why: It is reworded.
  old: C. Clues (ask)
  new: C. Clues (when I ask)

- why: It is reworded.
  old: Every word comes with its clue. Type it, or guess its letters. A word counts as known if you find it with at most one miss; the others come back at the end. Words that you know are asked again after more and more days.
  new: Read the clue, then type the word or guess its letters. If you find it with no more than one wrong guess, it counts as known. If not, you get the word again at the end. Words that you know come back on other days, less and less often. The menu calls a word 'due' when it is time to practise it again.

- why: It is reworded.
  old: You have 10 lives for the whole run. A miss costs a life, and so does a clue. A word solved with no clue and at most one miss gives one back. Each word is a point.
  new: You have 10 lives for the whole game. A wrong guess costs a life, and so does a clue. You win a life back when you find a word with no clue and no more than one wrong guess. You get a point for each word that you find.

- why: It is reworded.
  old: To play a letter that your keyboard lacks, click it, or use the arrows and Space.
  new: If a letter is not on your keyboard, click it on the screen. Or move to it with the arrow keys and press Space.

- why: It is reworded.
  old: No words have been asked yet. Play a lesson, or import the pupils' files.
  new: There is nothing to report yet. Play a lesson, or import your pupils' files.

- why: It is reworded.
  old: 'In this list: 1 new, 0 due, 0 known.'
  new: 'Words in this list: 1 new, 0 to practise today, 0 known.'

- why: Its column has a longer heading.
  old: niño       child
  new: niño         child

- why: It is reworded.
  old: 'Type a number for its letter: 1 Ñ'
  new: 'To guess one of these letters, you can type its number: 1 Ñ'

- why: It is reworded.
  old: Type a file or a folder, or just press Enter for FOLDER/work/Red.hangwords
  new: Where do you want to save your games? Type a file name or a folder, or just press Enter to use FOLDER/work/Red.hangwords

- why: It is reworded.
  old: Invalid option ''. Use the key shown before an item.
  new: Invalid option ''. Type the number or letter next to your choice.

- why: It is reworded.
  old: Added 0 games. 2 were here already.
  new: Added 0 games. 2 games were here already, so they were not added again.

- why: It is reworded.
  old: english-hard  en        more      Harder words, with sly clues
  new: english-hard  en        more      Harder words, with tricky clues

- why: It is reworded.
  old: 'Columns: word 1 (Español), clue 2 (English), category 3 (Topic); --column plays another'
  new: 'Columns: word 1 (Español), clue 2 (English), category 3 (Topic). To take the words from another column, use --column.'

- why: It is reworded.
  old: ROME has the wrong number of letters. It costs nothing.
  new: ROME has the wrong number of letters. You did not lose a guess.

- why: It is reworded.
  old: 'Ж is in another alphabet: switch keyboards? It costs nothing.'
  new: Ж is from another alphabet. Check your keyboard's language. You did not lose a guess.

- why: It is reworded.
  old: 'Type a number for its letter: 1 Й, 2 Ц, 3 У, 4 К, 5 Е, 6 Н, 7 Г, 8 Ш, 9 Щ, 10 З, 11 Х, 12 Ъ, 13 Ф, 14 Ы, 15 В, 16 А, 17 П, 18 Р, 19 О, 20 Л, 21 Д, 22 Ж, 23 Э, 24 Я, 25 Ч, 26 С, 27 М, 28 И, 29 Т, 30 Ь, 31 Б, 32 Ю'
  new: 'To guess one of these letters, you can type its number: 1 Й, 2 Ц, 3 У, 4 К, 5 Е, 6 Н, 7 Г, 8 Ш, 9 Щ, 10 З, 11 Х, 12 Ъ, 13 Ф, 14 Ы, 15 В, 16 А, 17 П, 18 Р, 19 О, 20 Л, 21 Д, 22 Ж, 23 Э, 24 Я, 25 Ч, 26 С, 27 М, 28 И, 29 Т, 30 Ь, 31 Б, 32 Ю'

- why: It is reworded.
  old: 'Type a number for its letter: 1 あ, 2 か, 3 さ, 4 た, 5 な, 6 は, 7 ま, 8 や, 9 ら, 10 わ, 11 い, 12 き, 13 し, 14 ち, 15 に, 16 ひ, 17 み, 18 り, 19 う, 20 く, 21 す, 22 つ, 23 ぬ, 24 ふ, 25 む, 26 ゆ, 27 る, 28 を, 29 え, 30 け, 31 せ, 32 て, 33 ね, 34 へ, 35 め, 36 れ, 37 お, 38 こ, 39 そ, 40 と, 41 の, 42 ほ, 43 も, 44 よ, 45 ろ, 46 ん, 47 ー'
  new: 'To guess one of these letters, you can type its number: 1 あ, 2 か, 3 さ, 4 た, 5 な, 6 は, 7 ま, 8 や, 9 ら, 10 わ, 11 い, 12 き, 13 し, 14 ち, 15 に, 16 ひ, 17 み, 18 り, 19 う, 20 く, 21 す, 22 つ, 23 ぬ, 24 ふ, 25 む, 26 ゆ, 27 る, 28 を, 29 え, 30 け, 31 せ, 32 て, 33 ね, 34 へ, 35 め, 36 れ, 37 お, 38 こ, 39 そ, 40 と, 41 の, 42 ほ, 43 も, 44 よ, 45 ろ, 46 ん, 47 ー'

- why: It is reworded.
  old: 'Trend, last 1 game: x'
  new: 'Points in the last 1 game: x'

- why: It is reworded.
  old: 'Survival: games by points'
  new: 'Survival: how often you got each score'

- why: It is reworded.
  old: Give the guesser a clue, or just press Enter for none. Then swap places.
  new: Type a clue, or just press Enter for no clue. Then let the guesser play.

- why: It is reworded.
  old: Type the path of a word file or a folder, or drag it into this window.
  new: Drag a file or folder of words into this window, or type where it is.

- why: It is reworded.
  old: L. Language (as the system)
  new: L. Language (same as the computer)

- why: It is reworded.
  old: Type the path of an exported file or a folder of them, or drag it into this window.
  new: Drag a file or folder of exported games into this window, or type where it is.

# Endings that tell the truth.

- why: A survival run is not lost. It ends with how far the player got.
  only_in: release-2/transcripts/survival
  old: |
    YOU LOSE
    Points: 6
  new: |
    6 WORDS
    Points: 6

- why: A survival run is not lost.
  only_in: release-2/saved-games/survival
  old: |
    YOU LOSE
    Points: 5
  new: |
    5 WORDS
    Points: 5

- why: A survival run is not lost.
  old: Lost, 6 points, assisted
  new: 6 points, assisted

- why: A survival run is not lost.
  old: DATE  Finished  Survival         Lost         1  LUMBERJACK, ADDITION
  new: DATE  Finished  Survival         Ended        1  LUMBERJACK, ADDITION

- why: Word games have no par, since the coach lacks the category and was always beaten.
  old: 'Par: try to beat the coach. It won the same game, and got 3 points (18 misses). You got 21 points (0 misses).'
  gone: true

- why: Word games have no par.
  old: 'Par: try to beat the coach. It won the same game, and got 14 points (7 misses). You got 20 points (1 miss).'
  gone: true

- why: Word games have no par.
  old: 'Par: try to beat the coach. It lost the same game, and got 19 points (24 misses). You got 6 points (1 miss).'
  gone: true

- why: Word games have no par, so no scores are compared.
  old: This word list is so short that the coach would win too easily, so your scores are not compared.
  new: This word list is so short that the coach cannot judge your moves fairly.

- why: A lesson has no coach, so its review does not speak of one.
  only_in: release-2/transcripts/lesson
  old: The coach does not have this game's word list, so it cannot check your moves.
  gone: true

# The main menu shows at most ten items. The keys of the others still work.

- why: It also holds Survival and Thread now.
  old: |
    5. Daily, Practice, Challenge
    6. Word Lists
    7. Settings
    8. How to Play
    9. About
  new: |
    5. More Games
    7. Words and Settings

- why: Lessons are gathered with the class, statistics with the results, and Survival with 5.
  old: |
    L. Lesson
    S. Statistics
    T. Class
    V. Survival
  new: T. Lessons and Class
  moved: [L. Lesson, V. Survival]

- why: The same, with a game to continue. A line below the menu names the key U.
  old: |
    L. Lesson
    S. Statistics
    T. Class
    U. Unfinished Games
    V. Survival
  new: T. Lessons and Class
  moved: [L. Lesson, V. Survival]

- why: The same, with a word that is due.
  old: |
    L. Lesson (1 due)
    S. Statistics
    T. Class
    V. Survival
  new: T. Lessons and Class (1 due)
  moved: [L. Lesson (1 due), V. Survival]

- why: The same, with both.
  old: |
    L. Lesson (1 due)
    S. Statistics
    T. Class
    U. Unfinished Games
    V. Survival
  new: T. Lessons and Class (1 due)
  moved: [L. Lesson (1 due), V. Survival]

- why: Thread's puzzles are model-written too.
  old: The words and clues that come with the game were written by an AI model.
  new: The words, clues and puzzles that come with the game were written by an AI model.

- why: Thread has no coach, and Tab names its link.
  old: "The coach is a computer player that can help you. Press Tab to ask for its advice. The game is then marked 'assisted', and does not count for your best scores. Press Esc to go to the menu. Every move is saved: choose Continue to go back to your game."
  new: |
    Most games have a coach, a computer player that can help you. Press Tab to ask for its advice. The game is then marked 'assisted', and does not count for your best scores.
    Press Esc to go to the menu. Every move is saved: choose Continue to go back to your game.

# A lesson grades the first answer.

- why: The rule has changed.
  old: Read the clue, then type the word or guess its letters. If you find it with no more than one wrong guess, it counts as known. If not, you get the word again at the end. Words that you know come back on other days, less and less often. The menu calls a word 'due' when it is time to practise it again.
  new: Read the clue, and type the word. It counts as known only if your first answer is right. If you need letters, leave off the article, make a mistake or skip it, you get the word again at the end. Words that you know come back on other days, less and less often. The menu calls a word 'due' when it is time to practise it again.

- why: The same, and a lesson has commands of its own.
  old: 'Read the clue, then type the word or guess its letters. If you find it with no more than one wrong guess, it counts as known. If not, you get the word again at the end. Words that you know come back on other days, less and less often. The menu calls a word ''due'' when it is time to practise it again. Commands: /coach (get advice), /give-up, /help, /menu, /quit. They do not count as guesses.'
  new: 'Read the clue, and type the word. It counts as known only if your first answer is right. If you need letters, leave off the article, make a mistake or skip it, you get the word again at the end. Words that you know come back on other days, less and less often. The menu calls a word ''due'' when it is time to practise it again. Commands: /skip (I don''t know), /give-up, /help, /menu, /quit.'

- why: It names /skip.
  old: Lesson. Type the whole word or a letter, or /menu to save and leave.
  new: Lesson. Type the answer. For help, type one letter. Type /skip if you do not know it, or /menu to save and leave.

- why: Words that are being learnt are counted apart.
  old: 'Words in this list: 1 new, 0 to practise today, 0 known.'
  new: 'Words in this list: 1 new, 0 being learnt, 0 known. Due today: 0.'

- why: Words that are being learnt are counted apart.
  old: 'Words in this list: 3 new, 0 to practise today, 0 known.'
  new: 'Words in this list: 3 new, 0 being learnt, 0 known. Due today: 0.'

- why: Words that are being learnt are counted apart.
  old: 'Words in this list: 362 new, 0 to practise today, 0 known.'
  new: 'Words in this list: 362 new, 0 being learnt, 0 known. Due today: 0.'

- why: A word is no longer known after a wrong letter, so this pupil types gato at once.
  only_in: release-2/transcripts/lesson
  old: |
    x is not in the word!
    Word 2 of 3   Guesses Remaining: 6   Right: 0
    Category: Animals
    Clue: cat
    Secret Word: _ _ _ _
    Tried: x
    Missed: x
    To guess one of these letters, you can type its number: 1 ñ
    Guess a letter:
  gone: true
  typed: [/help, x, y, perro, gato, niño, perro, '2', '', '4', '', '']

- why: The same, in the review.
  only_in: release-2/transcripts/lesson
  old: |
    4  x is not in the word!
    5  gato is the word!
    6  niño is the word!
    7  perro is the word!
  new: |
    4  gato is the word!
    5  niño is the word!
    6  perro is the word!

- why: A lesson is not won or lost.
  only_in: release-2/transcripts/lesson
  old: Won, 2 points
  new: Done, 2 points

- why: The same, in the history.
  old: DATE  Blue    Lesson  Won          2  perro, gato, niño, perro
  new: DATE  Blue    Lesson  Done         2  perro, gato, niño, perro

- why: The word on which a lesson is given up counts as missed.
  only_in: release-2/transcripts/lesson of things
  old: No words need more practice.
  new: |
    To practise
    trumma       bęben

- why: It says how far the player got, and keeps first tries apart from retakes.
  old: |
    Player  Known  Asked
    Red         2      3  67%  #######...
  new: |
    Player  Reached  First try                   Retakes  Last played
    Red     3 of 3           2  67%  #######...           DATE

- why: The same. A win at Survival does not make up for the lesson.
  old: |
    Player  Known  Asked
    Red         1      2  50%  #####.....
  new: |
    Player  Reached  First try                  Retakes  Last played
    Red     1 of 1           0  0%  ..........           DATE

- why: First tries and retakes have a table each.
  old: 'niño       1      2  #####.....  child'
  new: |
    niño       1      1  ##########  child
    Retakes
    niño       0      1  ..........  child

- why: More keys follow it.
  old: '    "missed": 1'
  new: '    "missed": 1,'

- why: The same.
  old: '    "missed": 0'
  new: '    "missed": 0,'

- why: The same.
  old: '    "known": 2'
  new: '    "known": 2,'

- why: More columns follow.
  old: "\uFEFFword,clue,asked,missed,language\nperro,dog,1,1,es\ngato,cat,1,0,es\nniño,child,1,0,es\n"
  new: "\uFEFFword,clue,asked,missed,language,direction,first_asked,first_missed,wrong_answers\nperro,dog,1,1,es,forward,1,1,\ngato,cat,1,0,es,forward,1,0,\nniño,child,1,0,es,forward,1,0,\n"
