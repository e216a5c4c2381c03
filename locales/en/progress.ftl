progress-next = What next?
progress-next-mistakes =
    { $count ->
        [one] Try one of your mistakes again
       *[other] Try { $count } of your mistakes again
    }
progress-next-lesson = Take a lesson: { $name }
progress-next-theme = Practise a theme: { puzzles-theme }
progress-next-review = Review your games
progress-next-weakness = Work on a weak spot: { $topic }
progress-next-level = Play { $name }
progress-next-puzzle = Solve a puzzle
progress-days =
    { $days ->
        [one] day of play so far
       *[other] days in a row
    }

progress-playing = Playing rating
progress-playing-about = It counts games of Abapa against the ten levels, played from the usual start with no hint, coach or undo. It is not a club rating.
progress-results-about = Only games of Abapa from the usual start are counted.
progress-like-level = about level { $level }
progress-games =
    From { $count ->
        [one] one game
       *[other] { $count } games
    }{ $kind ->
        [early] , so it may still move a lot.
       *[settled] .
    }
progress-chart = From { $first } to { $last } since { $date }. Best: { $best }.

progress-puzzles = Puzzle rating
progress-no-puzzles = Solve a puzzle to get one.
progress-puzzle-level = about difficulty { $level }
progress-not-rated = None yet. A streak does not change it: try a single puzzle.
progress-solved = Solved: { $count }. Best streak: { $streak }.

progress-ladder = The ladder
progress-ladder-about = Beat an opponent unaided to earn their star. Each number is that opponent’s rating.

progress-themes = Themes
progress-themes-about = Puzzles solved at the first try. A theme appears once you have tried three.
progress-strong = Your strengths
progress-weak = Worth practising
progress-theme-score = { $solved } of { $tried }
progress-private = All this is worked out on your device, and never leaves it.
