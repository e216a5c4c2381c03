homework-title = Homework
homework-all = All homework
homework-to-do = Your homework
homework-teachers = For teachers
homework-intro = Choose lessons, puzzles and exercises, and give your class one link. Each pupil hands in a link, which fills your table.
homework-private = Names and marks stay on this device. Nobody needs an account.
homework-count = { $count ->
        [0] No questions yet
        [one] One question
       *[other] { $count } questions
    }
homework-hand-ins = { $count ->
        [0] No hand-ins yet
        [one] One hand-in
       *[other] { $count } hand-ins
    }
homework-progress = { $done } of { $total } done
homework-remove = Remove { $name }
homework-deleted = Homework deleted.
homework-lesson = Lesson · { $steps } steps
homework-drill = Endgame drill
homework-puzzle = Puzzle · Difficulty { $level }
homework-send = Send the link
homework-copy = Copy the link

## Setting it

homework-new = Set homework
homework-go-on-setting = Go on setting homework ({ $count } chosen)
homework-choose = Add
homework-lessons = Lessons
homework-drills = Drills
homework-own = Your own
homework-own-help = Write a question on any position, then choose “Add to homework”. What you have chosen here is kept meanwhile.
homework-title-field = Title (optional)
homework-make = Make the link
homework-add = Add to homework
homework-added = Added. The homework now has { $count }.
homework-from-sheet = Link for pupils
homework-no-items = It has no questions.
homework-full = Homework holds { $most } questions at most.
homework-long-title = The title is longer than { $most } characters.

## Doing it

homework-welcome = { $count ->
        [one] There is one question.
       *[other] There are { $count } questions.
    } You can stop at any time, and carry on later on this device.
homework-name = Your name
homework-other-name = Someone else? Your name
homework-name-private = Your name goes only into the link that you hand in.
homework-no-name = Write your name, so that your teacher knows whose work it is.
homework-long-name = The name is longer than { $most } characters.
homework-start = Start
homework-resume = Continue as { $name } ({ $done } of { $total })
homework-question = Question { $number } of { $total }
homework-questions = The questions
homework-next = Next question
homework-finish = Finish
homework-skip = Skip for now
homework-score = { $done } of { $total } solved, { $first } at the first try
homework-hand-in = Hand it in
homework-hand-in-now = Hand in what I have done
homework-hand-in-help = Your teacher does not have your work until they scan this code, or you send them the link. If you do more, hand it in again.
homework-someone-else = Another pupil’s turn
homework-refused = This homework cannot be opened. { $cause }
homework-cut = This homework link was cut off or damaged. Ask for the whole link again.
homework-too-large = This link is too long to be homework or a hand-in.
homework-newer = This link was made by a newer version of the game. Update it, then open the link again.

## Collecting it

homework-give = Give it to your pupils
homework-give-help = They scan the code or open the link, and play it with no hints and no answers on show.
homework-try = Try it as a pupil
homework-collect = Collect hand-ins
homework-collect-help = Scan a pupil’s code with this device’s camera, or open their link here. You can also paste many links at once, in a whole conversation.
homework-paste = Links from pupils
homework-take = Add to the table
homework-arrived = The hand-in from { $name } was added to the table.
homework-further = { $name } has done more. The table is up to date.
homework-known = The hand-in from { $name } was already in the table, and counts once.
homework-not-taken = The hand-in from { $name } was not counted. { $cause }
homework-hand-in-cut = The hand-in from { $name } was cut off or damaged, so it was not counted. Ask for the whole link again.
homework-hand-in-cut-nameless = This hand-in was cut off or damaged, so it was not counted. Ask for the whole link again.
homework-none-found = There is no hand-in link in this text.
homework-too-many-links = Paste { $most } links at most at a time.
homework-not-set-here = Its homework was not set on this device.
homework-wrong-length = It does not match the homework’s questions.
homework-too-many-pupils = A table holds { $most } pupils at most.
homework-no-table = This table is not on this device. It stays where the homework was set.
homework-elsewhere = If you are the pupil, send this link to your teacher. If you are the teacher, open it where you set the homework, or paste the link that you gave your pupils to collect their work here.
homework-pupils-link = The link you gave your pupils
homework-collect-here = Collect here
homework-other-link = That is not the link of this hand-in’s homework.
homework-marks = Who did what
homework-pupil = Pupil
homework-column-first = First try
homework-column-solved = Solved
homework-first-try = Right at the first try
homework-solved = Solved after { $misses ->
        [one] one miss
       *[other] { $misses } misses
    }
homework-unsolved = Not solved, { $misses ->
        [one] one miss
       *[other] { $misses } misses
    }
homework-not-done = Not done
homework-hardest = Hardest: question { $number }.
homework-missed-by = Missed by { $missed } of the { $tried } who tried it.
homework-no-misses = Nobody has missed a question.
homework-equally-hard = No question stands out: { $count } were missed equally often.
homework-row-removed = Hand-in removed.
homework-csv = Save for a spreadsheet
homework-csv-name = oware-homework.csv
# What spreadsheets expect between cells in this language.
homework-csv-separator = ,
homework-again = Use again
homework-delete = Delete
