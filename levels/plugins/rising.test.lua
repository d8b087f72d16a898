return {
  ["a row pushes in from below, until one is pushed off the top"] = function(t)
    t:start { layout = { "_ _", "1 1" }, options = { seconds = 10 } }
    t:wait(9.9)
    t:board { "_ _", "1 1" }
    t:wait(0.1)
    t:board { "1 1", "? ?" }
    t:equal(t.outcome, "playing")
    t:wait(10)
    t:equal(t.outcome, "lost")
    t:equal(t.reason, "The tiles reached the top.")
  end,
}
