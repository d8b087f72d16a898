---@meta
-- The plugin API of Lianliankan, for the Lua language server. Keep this file beside your
-- plugins, and write `---@type Plugin` above the table that each returns.

---Words for the player, in one language or two.
---@alias Text string|number|{ en: string?, zh: string? }
---@alias Gravity "none"|"down"|"up"|"left"|"right"|"apart-x"|"together-x"|"apart-y"|"together-y"|"shear-x"|"shear-y"|"outward"|"inward"
---@alias Cell { x: integer, y: integer }
---@alias Place Tile|Cell|integer[] A tile, or a cell as { x = 1, y = 2 } or { 1, 2 }.
---@alias Layout string|string[]|(string|integer)[][]
---@alias Options table<string, any>

---@class Plugin
---@field api? integer The version of the API: 2, or 1 for a plugin that older games can run.
---@field name? Text
---@field about? Text One line on what the plugin does.
---@field options? Options The options that a level may set, with their defaults.
---@field limits? table<string, string[]|{ min: number?, max: number?, whole: boolean? }> What each option may be.
---@field labels? table<string, Text> What the editor shows for an option, or for one of its allowed words.
---@field tiles? { letter: string, properties: table, mark: string?, name: Text? }[] Letters for layouts.
---@field rules? (string|table<string, Options>)[] In a level's own script: the plugins to run before it.
---@field wins? boolean Whether outcome may answer "won". If so, tiles need not all be paired off.
---@field highest_picture? integer The highest picture that the script uses, if the level has fewer.
---@field actions? Action[] Moves of the plugin's own.
---@field sets? integer 3 or 4, if tiles are dealt and matched in sets of so many; 2, if the plugin works only with pairs.
---@field art? table<string, string> Pictures beside the plugin, by name: for marks, icons and portraits.
---@field sounds? table<string, string> Sounds beside the plugin, by name.
---@field level? fun(level: Level, opt: Options): table? Changes the level's keys before the deal.
---@field shape? fun(game: Game, opt: Options): Layout? Draws the layout of one deal, from its seed.
---@field setup? fun(game: Game, opt: Options) Runs once, after the deal.
---@field on_enter? fun(game: Game, tile: Tile, opt: Options) Runs for each tile after setup, and for each that enters later.
---@field match? fun(a: Tile, b: Tile, opt: Options, game: Game): boolean? Whether two tiles go together. It may change nothing.
---@field link? fun(game: Game, a: Tile, b: Tile, opt: Options): boolean|Place[]|Place[][]|nil Whether a line joins two tiles that match, or the line to draw. It may change nothing.
---@field can_pick? fun(game: Game, tile: Tile, opt: Options): boolean? False forbids picking the tile. It may change nothing.
---@field on_match? fun(game: Game, move: Move, opt: Options) Runs when a pair has left, before gravity.
---@field settle? fun(game: Game, opt: Options) Runs after the level's gravity.
---@field refill? fun(game: Game, opt: Options) Runs last in a move, after the level's refills.
---@field on_timer? fun(game: Game, name: string, opt: Options) Runs when one of this plugin's timers fires.
---@field on_stuck? fun(game: Game, opt: Options) Runs when no move is left, before the shuffle.
---@field on_incoming? fun(game: Game, name: string, opt: Options): boolean? Runs when a rival's item arrives, whichever plugin has it. False blocks it.
---@field outcome? fun(game: Game, opt: Options): ("won"|"lost"|"over")?, Text? Ends the game; "over" loses it unless it is won just then. It may change nothing.

---@class Action
---@field name string
---@field label? Text
---@field icon? string A name from `art`, or one of the game's icons. By default, its name.
---@field key? string A letter or a digit. By default, the next free digit.
---@field count? integer How often it can be used until game:grant gives more. By default, any number of times.
---@field targets? ("tile"|"cell"|"drag")[] What the player picks for it, in order.
---@field marks? string[] Pictures from `art` to show over its picks, in order, until the last is made.
---@field needed? boolean True if boards may need it to be won. Otherwise it is an aid.
---@field direct? boolean True if it has no button, and picking tiles begins it.
---@field incoming? boolean True if a rival sends it with game:send, and the player cannot make it.
---@field ready? fun(game: Game, opt: Options): boolean? Whether it can be begun. It may change nothing.
---@field choices? fun(game: Game, picks: (Tile|Cell)[], opt: Options): Place[]? What the next pick may be. It may change nothing.
---@field run fun(game: Game, picks: (Tile|Cell)[], opt: Options): Tile[]? Makes the move. Tiles that it returns go as a match does.

---@class Level
---@field name? Text
---@field intro? Text
---@field turned_intro? Text
---@field theme? string
---@field size string Columns by rows, such as "16x10".
---@field width integer
---@field height integer
---@field legend? table<string, integer|table>
---@field layout? Layout
---@field pictures? integer
---@field spread boolean
---@field time integer|string Seconds, or "none".
---@field turns integer|"free"
---@field outside boolean
---@field gravity Gravity
---@field refill integer|"endless"
---@field goal? "clear"|{ score: integer }|{ pairs: integer }|{ time: integer|string }
---@field stuck? "shuffle"|"lose"
---@field hints integer|"unlimited"
---@field shuffles integer|"unlimited"
---@field undos integer|"unlimited"
---@field stars? integer[]
---@field seed? integer|"daily"
---@field high_scores? boolean
---@field guide? boolean
---@field header? boolean
---@field columns? integer[]
---@field sheet? string|integer
---@field voice? string|string[]
---@field pairs? string|string[][]

---@class Game
---@field width integer
---@field height integer
---@field count integer The tiles on the board.
---@field remaining integer The tiles on the board and beneath others that need a partner.
---@field seed integer The seed of the deal.
---@field set integer How many tiles go in one match: 2, unless a plugin has `sets`.
---@field turns integer|"free" The most corners that the level's lines have.
---@field reserve integer The tiles still to enter.
---@field pictures integer How many different pictures the level deals.
---@field score integer
---@field pairs integer The matches made.
---@field combo integer The length of the present run of quick matches.
---@field time number Seconds played.
---@field time_left number? Seconds on the countdown, if there is one.
---@field gravity Gravity What acts after each match. It can be set.
---@field options Options This plugin's options.
---@field vars table This plugin's own table, empty at first.
local Game = {}

---The tile in a cell.
---@param x integer
---@param y integer
---@return Tile?
function Game:tile(x, y) end

---The tiles, row by row: all, or those with a mark, or those for which a function answers true.
---@param which? string|fun(tile: Tile): any
---@return Tile[]
function Game:tiles(which) end

---The first tile past a place, going in steps of -1, 0 or 1 each way. It is nil if a wall or the edge comes first.
---@param from Place
---@param dx integer
---@param dy integer
---@return Tile?
function Game:first_tile(from, dx, dy) end

---What a cell holds. All around the board is a gap.
---@param x integer
---@param y integer
---@return "tile"|"empty"|"wall"|"gap"
function Game:cell(x, y) end

---The cells that have room for a tile, row by row.
---@return Cell[]
function Game:empty_cells() end

---Puts a new tile in an empty cell, and gives it.
---@param x integer
---@param y integer
---@param picture integer|string A picture, or a letter of the legend.
---@param from? "above"|"below"|"left"|"right" The side that it slides in from.
---@return Tile?
function Game:spawn(x, y, picture, from) end

---Exchanges what two cells hold. It is false if either is a wall or a gap.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return boolean
function Game:swap(x1, y1, x2, y2) end

---Lets all tiles slide once.
---@param gravity Gravity
function Game:slide(gravity) end

---@param points number
function Game:add_score(points) end

---Lengthens or shortens the countdown, if there is one.
---@param seconds number
function Game:add_time(seconds) end

---Has on_timer called once.
---@param seconds number
---@param name? string
---@param label? Text|false What its countdown is called; false hides that.
function Game:after(seconds, name, label) end

---Has on_timer called again and again.
---@param seconds number
---@param name? string
---@param label? Text|false What its countdown is called; false hides that.
function Game:every(seconds, name, label) end

---Stops a timer.
---@param name? string
function Game:cancel(name) end

---Shows a message.
---@param text Text
---@param portrait? string A name from `art`.
function Game:say(text, portrait) end

---Shows a figure beside the board. With no value, it takes the figure away.
---@param label Text
---@param value? string|number
---@param picture? integer|string A picture, or a name from `art`.
function Game:gauge(label, value, picture) end

---Shows a gauge as a bar. With no value, it takes the bar away.
---@param label Text
---@param value? number
---@param most? number
---@param picture? integer|string
function Game:bar(label, value, most, picture) end

---Plays one of the `sounds`.
---@param name string
function Game:sound(name) end

---Lights the board up for a moment.
function Game:flash() end

---Shakes the board.
function Game:shake() end

---Throws sparks from a place.
---@param place Place
function Game:burst(place) end

---Lets a few words rise from a place.
---@param place Place
---@param text Text
function Game:float(place, text) end

---Holds the countdown still, if there is one.
---@param seconds number
function Game:freeze(seconds) end

---Gives more uses of a counted action, or more "hints" or "shuffles".
---@param name string
---@param count? integer By default 1. It may be negative.
function Game:grant(name, count) end

---In a race, has an incoming action made on the rival's board after a warning.
---@param name string
function Game:send(name) end

---How often an action can still be used, or nil if it is not counted.
---@param name string
---@return integer?
function Game:stock(name) end

---Changes the ground. It is false for a cell that holds a tile.
---@param x integer
---@param y integer
---@param kind "empty"|"wall"|"gap"
---@return boolean
function Game:set_cell(x, y, kind) end

---Draws a mark on a cell, under any tile. With no name, it takes the mark away.
---@param x integer
---@param y integer
---@param name? string
---@param text? string|number
---@return boolean
function Game:mark_cell(x, y, name, text) end

---The name of a cell's mark.
---@param x integer
---@param y integer
---@return string?
function Game:cell_mark(x, y) end

---Puts a tile at the bottom of a tile's pile: a new one with a picture, or else the next refill.
---@param tile Tile
---@param picture? integer
---@return boolean
function Game:bury(tile, picture) end

---How many tiles lie beneath a tile.
---@param tile Tile
---@return integer
function Game:beneath(tile) end

---Slides a tile to an empty cell without its pile.
---@param tile Tile
---@param x integer
---@param y integer
---@return boolean
function Game:lift(tile, x, y) end

---Has the board shuffled, with a proof, once this move or timer is over.
function Game:shuffle() end

---Replaces the board by a new, proven one.
---@param layout Layout No larger than the level.
---@param pictures? integer How many different ones to deal.
function Game:deal(layout, pictures) end

---The ends and corners of the game's own shortest line between two cells, or nil.
---@param from Place
---@param to Place
---@param turns? integer|"free" By default, the level's.
---@return Cell[]?
function Game:line(from, to, turns) end

---Whether two tiles go together under all the level's rules, wherever they lie.
---@param a Tile
---@param b Tile
---@return boolean
function Game:matches(a, b) end

---Whether all the level's rules let a tile be picked.
---@param tile Tile
---@return boolean
function Game:can_pick(tile) end

---The tiles that may be picked, that match a tile, and that a line joins to it.
---@param tile Tile
---@return Tile[]
function Game:partners(tile) end

---The legal moves, each as a list of its picks. A needed action also has its name as `action`.
---@param limit? integer
---@return table[]
function Game:moves(limit) end

---A number from the game's seeded generator, as from math.random.
---@param m? integer
---@param n? integer
---@return number
function Game:random(m, n) end

---A new list of the items in random order: all of them, or up to count.
---@generic T
---@param list T[]
---@param count? integer
---@return T[]
function Game:sample(list, count) end

---A tile follows its piece wherever that moves. It also has its legend's properties, and
---any field that a script sets on it.
---@class Tile
---@field x integer
---@field y integer
---@field picture integer It can be set. It is 0 for a single tile that has none.
---@field id integer
---@field letter string? Its letter in the layout.
---@field on_board boolean False once it has been matched or removed.
---@field [string] any
local Tile = {}

---The tiles that share a side with it.
---@return Tile[]
function Tile:neighbours() end

---Shows a mark on it, in place of one with the same name.
---@param name "ice"|"cracked-ice"|"lock"|"key"|"bomb"|"hidden"|"star"|"clock"|"arrow"|"arrow-left"|"arrow-up"|"arrow-down"|"arrow-right"|"number"|string
---@param text? string|number
---@return boolean
function Tile:mark(name, text) end

---@param name string
---@return boolean
function Tile:unmark(name) end

---@param name string
---@return boolean
function Tile:has_mark(name) end

---Slides it to a cell. It is false if that is not empty.
---@param x integer
---@param y integer
---@return boolean
function Tile:move(x, y) end

---Takes it off the board.
---@return boolean
function Tile:remove() end

---@class Move
---@field a Tile
---@field b Tile
---@field tiles Tile[] All that went: a, b, and any more that an action matched.
---@field turns integer The corners of the line.
---@field length integer The steps along the line.
---@field path Cell[] The line's ends and corners.
local Move = {}

---The tiles that share a side with any of the cells, once each.
---@return Tile[]
function Move:neighbours() end

---A test's argument. NAME.test.lua returns its tests by name: docs/testing.md.
---@class Test
---@field outcome "playing"|"won"|"lost"
---@field reason string? The plugin's words for the outcome, in English.
---@field said string? The last that a plugin said, in English.
---@field sent? string The last incoming action that a plugin sent to the rival.
local Test = {}

---Deals a level with these keys and the plugin, which gets `options`.
---@param keys table
---@return Game game It can be read, and follows the moves.
function Test:start(keys) end

---Links two tiles. A refusal fails the test.
function Test:match(x1, y1, x2, y2) end

---@return boolean
function Test:can_match(x1, y1, x2, y2) end

---Makes an action, with the x and y of each pick. A refusal fails the test.
function Test:act(name, ...) end

---@return boolean
function Test:can_act(name, ...) end

---Lets time pass, and timers fire.
function Test:wait(seconds) end

---Shuffles, as the player may.
function Test:shuffle() end

---Fails unless the values, or the contents of two tables, are the same.
function Test:equal(got, expected) end

---Fails unless the board has these rows. ? is any tile.
---@param rows string|string[]
function Test:board(rows) end

---@return table<string, true|number|string> marks The text of each mark of a tile, or true.
function Test:marks(x, y) end

---@return number|string|nil value That of the gauge with this English label.
function Test:gauge(label) end

---The value of a global, an outer local, or "vars.NAME".
function Test:variable(name) end
