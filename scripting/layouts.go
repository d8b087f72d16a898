package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// Layouts is what a script needs of its level to make new boards.
type Layouts struct {
	// Parse reads a layout with the level's legend. It may be called from several goroutines at once.
	Parse func(*yamlfile.Node) (*engine.Board, error)
	// Couples are those of the level's solve.Recipe.
	Couples [][2]engine.Picture
}

// UseLayouts lets the script shape and deal boards. Call it before a game uses the script.
func (s *Script) UseLayouts(layouts Layouts) { s.layouts = layouts }

// layout reads a script's layout, and sets it in the middle of a board of the game's size.
func (s *Script) layout(state *engine.State, value lua.LValue) (*engine.Board, error) {
	var doc yamlfile.Doc
	node := toNode(&doc, value, yamlfile.Node{Key: "layout"})
	if node == nil {
		return nil, doc.Problems[0]
	}
	drawn, err := s.layouts.Parse(node)
	if err != nil {
		return nil, err
	}
	width, height := state.Board().Size()
	across, down := drawn.Size()
	if across > width || down > height {
		return nil, diag.New("", 0, i18n.M("the layout is %dx%d, but the level is only %dx%d", across, down, width, height), i18n.M("make it smaller, or the level's size larger"))
	}
	board := centred(drawn, width, height)
	dealt, set := (&solve.Recipe{Layout: board}).Dealt(), state.Rules().SetSize()
	if board.Count() == 0 {
		return nil, diag.New("", 0, i18n.M("the layout has no tiles"), i18n.M("put ? in the cells that are to hold one"))
	} else if dealt%set != 0 {
		return nil, diag.New("", 0, i18n.M("%d dealt tiles do not divide into sets of %d", dealt, set), i18n.M("add or remove a tile"))
	}
	return board, nil
}

func centred(drawn *engine.Board, width, height int) *engine.Board {
	across, down := drawn.Size()
	left, top := (width-across)/2, (height-down)/2
	terrain := make([]engine.Terrain, width*height)
	for i := range terrain {
		terrain[i] = drawn.Terrain(engine.Point{X: 1 + i%width - left, Y: 1 + i/width - top})
	}
	board := engine.NewBoard(width, height, terrain)
	for p, tile := range drawn.Tiles() {
		board.Put(engine.Point{X: p.X + left, Y: p.Y + top}, tile)
	}
	return board
}

// Shape implements engine.Shaper.
func (s *Script) Shape(t *engine.Turn) (*engine.Board, error) {
	h := s.host(t.State, t)
	defer h.release()
	p := s.having[shapeHook][len(s.having[shapeHook])-1]
	result, err := h.run(p, shapeHook, sandbox.DefaultBudget, gameHandle)
	if err != nil || result.Values[0] == lua.LNil {
		return nil, err
	}
	board, err := s.layout(t.State, result.Values[0])
	if err != nil {
		problem := diag.From("", err)
		return nil, s.hookProblem(p, shapeHook, problem.Cause, problem.Fix)
	}
	for _, tile := range board.Tiles() {
		if tile.Picture != engine.Undealt {
			s.accountIn(p.hook(shapeHook), t.State, tile, 1)
		}
	}
	if len(s.lone) > 0 {
		return nil, s.lone[0].problem(t.Rules().SetSize())
	}
	return board, nil
}

// deal is game:deal. The tiles get their pictures in any order, and the shuffle that is then due proves them.
func (c call) deal() {
	turn := c.change()
	width, height := turn.Board().Size()
	sandbox.Charge(c.l, 2*width*height*changeSteps/4)
	layout, err := c.script.layout(c.state, c.l.Get(2))
	c.raiseIf(err)
	rules := *c.state.Rules()
	if c.given(3) {
		rules.Pictures = int(c.picture(3))
	}
	recipe := solve.Recipe{Rules: &rules, Layout: layout, Couples: c.script.layouts.Couples}
	var board *engine.Board
	c.inquire(func(view *engine.State) (err error) {
		board, err = recipe.Fill(view, turn.Random())
		return err
	})
	for _, tile := range c.state.Places() {
		if tile.Point != (engine.Point{}) {
			c.script.gone = c.script.gone.with(tile)
		}
	}
	turn.Replace(board)
	c.script.lone, c.indexed = nil, false
	for p, tile := range turn.Board().Tiles() {
		c.checkTileCount(tile)
		if layout.At(p).Picture != engine.Undealt {
			c.account(tile, 1)
		}
	}
}

// lettered gives the tile that a letter of the legend stands for.
func (c call) lettered(argument int) engine.Tile {
	letter := sandbox.Text(c.l.Get(argument))
	if len(letter) == 1 && c.script.legend[letter[0]] != nil {
		sandbox.Charge(c.l, changeSteps)
		board, err := c.script.layouts.Parse(&yamlfile.Node{Kind: yamlfile.Scalar, Text: letter})
		if err == nil && board.At(engine.Point{X: 1, Y: 1}).Picture != engine.Undealt {
			return board.At(engine.Point{X: 1, Y: 1})
		}
	}
	c.refuse(argument, i18n.M("a picture's number, or a letter of the legend that is single or has a picture"))
	return engine.Tile{}
}

func (c call) checkTileCount(newest engine.Tile) {
	if newest.ID > mostTiles {
		c.raise(i18n.M("the game has had more than %d tiles", mostTiles), i18n.M("spawn fewer"))
	}
}
