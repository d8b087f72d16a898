---@meta
-- The plugin API of Lianliankan, for the Lua language server. Keep this file beside your
-- plugins, and write `---@type Plugin` above the table that each returns.

---Words for the player, in one language or two.
---@alias Text string|number|{ en: string?, zh: string? }
---@alias Gravity "none"|"down"|"up"|"left"|"right"|"apart-x"|"together-x"|"apart-y"|"together-y"|"shear-x"|"shear-y"|"outward"|"inward"
---@alias Cell { x: integer, y: integer }
---@alias Options table<string, any>

---@class Plugin
---@field api? integer The version of the API: 1.
---@field name? Text
---@field about? Text One line on what the plugin does.
---@field options? Options The options that a level may set, with their defaults.
---@field limits? table<string, string[]|{ min: number?, max: number?, whole: boolean? }> What each option may be.
---@field labels? table<string, Text> What the editor shows for an option, or for one of its allowed words.
---@field tiles? { letter: string, properties: table, mark: string?, name: Text? }[] Letters for layouts.
---@field rules? (string|table<string, Options>)[] In a level's own script: the plugins to run before it.
---@field wins? boolean Whether outcome may answer "won". If so, tiles need not all be paired off.
---@field highest_picture? integer The highest picture that the script uses, if the level has fewer.
---@field level? fun(level: Level, opt: Options): table? Changes the level's keys before the deal.
---@field setup? fun(game: Game, opt: Options) Runs once, after the deal.
---@field on_enter? fun(game: Game, tile: Tile, opt: Options) Runs for each tile after setup, and for each that enters later.
---@field match? fun(a: Tile, b: Tile, opt: Options): boolean? Whether two tiles go together. It may change nothing.
---@field can_pick? fun(game: Game, tile: Tile, opt: Options): boolean? False forbids picking the tile. It may change nothing.
---@field on_match? fun(game: Game, move: Move, opt: Options) Runs when a pair has left, before gravity.
---@field settle? fun(game: Game, opt: Options) Runs after the level's gravity.
---@field refill? fun(game: Game, opt: Options) Runs last in a move, after the level's refills.
---@field on_timer? fun(game: Game, name: string, opt: Options) Runs when one of this plugin's timers fires.
---@field on_stuck? fun(game: Game, opt: Options) Runs when no move is left, before the shuffle.
---@field outcome? fun(game: Game, opt: Options): ("won"|"lost"|"over")?, Text? Ends the game; "over" loses it unless it is won just then. It may change nothing.

---@class Level
---@field name? Text
---@field intro? Text
---@field theme? string
---@field size string Columns by rows, such as "16x10".
---@field width integer
---@field height integer
---@field legend? table<string, integer|table>
---@field layout? string|string[]|(string|integer)[][]
---@field pictures? integer
---@field spread boolean
---@field time integer|string Seconds, or "none".
---@field turns integer|"free"
---@field outside boolean
---@field gravity Gravity
---@field refill integer|"endless"
---@field goal? "clear"|{ score: integer }|{ pairs: integer }
---@field stuck? "shuffle"|"lose"
---@field hints integer|"unlimited"
---@field shuffles integer|"unlimited"
---@field undos integer|"unlimited"
---@field stars? integer[]
---@field seed? integer|"daily"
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

---The tiles, row by row: all, or those with a mark.
---@param mark? string
---@return Tile[]
function Game:tiles(mark) end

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
---@param picture integer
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
function Game:after(seconds, name) end

---Has on_timer called again and again.
---@param seconds number
---@param name? string
function Game:every(seconds, name) end

---Stops a timer.
---@param name? string
function Game:cancel(name) end

---Shows a message.
---@param text Text
function Game:say(text) end

---Shows a figure beside the board. With no value, it takes the figure away.
---@param label Text
---@param value? string|number
---@param picture? integer
function Game:gauge(label, value, picture) end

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
---@field picture integer It can be set.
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
---@field tiles Tile[] Both a and b.
---@field turns integer The corners of the line.
---@field length integer The steps along the line.
---@field path Cell[] The line's ends and corners.
local Move = {}

---The tiles that share a side with either of the two cells, once each.
---@return Tile[]
function Move:neighbours() end

---A test's argument. NAME.test.lua returns its tests by name: docs/testing.md.
---@class Test
---@field outcome "playing"|"won"|"lost"
---@field reason string? The plugin's words for the outcome, in English.
---@field said string? The last that a plugin said, in English.
local Test = {}

---Deals a level with these keys and the plugin, which gets `options`.
---@param keys table
---@return Game game It can be read, and follows the moves.
function Test:start(keys) end

---Links two tiles. A refusal fails the test.
function Test:match(x1, y1, x2, y2) end

---@return boolean
function Test:can_match(x1, y1, x2, y2) end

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
