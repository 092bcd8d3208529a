## One puzzle's page of progress

progress-finished = { $count ->
    [one] One game finished
   *[other] { $count } games finished
}
progress-count = { $count ->
    [one] One game
   *[other] { $count } games
}
progress-drill = Practise
progress-drill-hinted = { $count ->
    [one] It took a hint once lately.
   *[other] It took a hint { $count } times lately.
}
progress-drill-new = The next technique to learn.
progress-drill-rare = The technique that you have used least.
progress-times = Times
progress-board = Board
progress-best = Best
progress-usual = Usual
progress-trend = Trend
progress-quicker = quicker
progress-steady = steady
progress-slower = slower
progress-other-sizes = Other sizes
progress-techniques = { $count ->
    [one] Techniques in your last game
   *[other] Techniques in your last { $count } games
}
progress-technique = Technique
progress-unaided = Unaided
progress-hinted = With a hint
progress-judging = { $count ->
    [one] Going through one more game…
   *[other] Going through { $count } more games…
}
progress-games = Games to review
progress-hide = You can hide this page in Settings.
