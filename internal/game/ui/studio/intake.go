package studio

import (
	"slices"
	"sync/atomic"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/themeparts"
)

var (
	soundEndings = []string{".wav", ".ogg", ".oga", ".mp3"}
	sheetEndings = slices.Concat(imagefile.Endings, []string{".json", ".xml", ".tsx"})
)

// intake asks for the artist's files, and reads them beside the frame loop.
type intake struct {
	*shared
	delivered func(themedoc.Delivery)
	job       *job
}

// job is files being read. Its result is what to do with them.
type job struct {
	result      chan func()
	done, total atomic.Int32
	cancelled   atomic.Bool
}

// progress reports whether to go on.
func (j *job) progress(done, total int) bool {
	j.done.Store(int32(done))
	j.total.Store(int32(total))
	time.Sleep(time.Millisecond) // a browser draws nothing until this goroutine waits
	return !j.cancelled.Load()
}

// start runs read, under a dialog if it takes more than a moment.
func (in *intake) start(read func(*job) (then func())) {
	const moment = 80 * time.Millisecond
	in.cancel()
	j := &job{result: make(chan func(), 1)}
	go func() { j.result <- read(j) }()
	if then, done := live.Receive(j.result, moment); done {
		then()
		return
	}
	in.job = j
	in.dialogs.Show("reading", func() {
		f, done, total := in.f, j.done.Load(), j.total.Load()
		inside := f.Dialog("reading", 380, 180)
		text := i18n.M("Reading…")
		if total > 1 {
			text = i18n.M("Reading picture %d of %d…", done+1, total)
		}
		f.Text(f.Say(text), inside.CutTop(40), kit.Type{Size: 18, Bold: true})
		f.Meter(inside.CutTop(30).Inset(0, 8), float64(done+1)/float64(total+1), f.Colors.Accent)
		if f.Button("cancel", inside.CutBottom(44).Centred(180, 44), kit.Button{Label: i18n.M("Cancel"), Keys: []kit.Key{kit.Escape}}) {
			in.cancel()
			in.dialogs.Close()
		}
	})
}

func (in *intake) cancel() {
	if in.job != nil {
		in.job.cancelled.Store(true)
		in.job = nil
	}
}

func (in *intake) follow() {
	if in.job == nil {
		return
	}
	if then, done := live.Receive(in.job.result, 0); done {
		in.job = nil
		in.dialogs.Close()
		then()
	}
}

// choose asks for files.
func (in *intake) choose(request transfer.Request, then func([]files.Path)) {
	in.host.Transfer.Pick(request, func(names []string) {
		paths := make([]files.Path, len(names))
		for i, name := range names {
			paths[i] = files.Disk(name)
		}
		then(paths)
	})
}

// chooseOne asks for a file, and uses what read makes of it.
func (in *intake) chooseOne(title i18n.Message, endings []string, read func(files.Path) (themedoc.File, error), use func(themedoc.File)) {
	in.choose(transfer.Request{Title: title, Endings: endings}, func(paths []files.Path) {
		in.start(func(*job) func() {
			file, err := read(paths[0])
			return func() {
				if err != nil {
					in.tellLeftOut(i18n.M("Nothing was added"), diag.List{diag.From(paths[0].String(), err)})
				} else {
					use(file)
				}
			}
		})
	})
}

// chooseImage asks for an image, which is reduced to a side.
func (in *intake) chooseImage(title i18n.Message, side int, use func(themedoc.File)) {
	in.chooseOne(title, imagefile.Endings, func(p files.Path) (themedoc.File, error) { return themedoc.ReadImage(p, side) }, use)
}

func (in *intake) choosePictures() {
	in.choose(transfer.Request{Title: i18n.M("Choose pictures"), Endings: sheetEndings, Many: true}, in.add)
}

func (in *intake) chooseSheet() {
	in.choose(transfer.Request{Title: i18n.M("Choose a sheet, with its atlas or mask"), Endings: sheetEndings, Many: true}, func(paths []files.Path) {
		in.deliver(paths, themedoc.DemandSheet)
	})
}

// add takes files of any kind. A sheet becomes the theme's if it has none, and otherwise single pictures.
func (in *intake) add(paths []files.Path) {
	switch parts, _ := in.preview.settle(); {
	case !in.preview.hasOwnPictures():
		in.deliver(paths, themedoc.ExpectSheet)
	case parts.Sheet == nil && !parts.Borrowed:
		in.deliver(paths, themedoc.AcceptSheet)
	default:
		in.deliver(paths, themedoc.CutSheets)
	}
}

func (in *intake) deliver(paths []files.Path, wish themedoc.Wish) {
	library := in.host.Library
	in.start(func(j *job) func() {
		var opened []files.Path
		var closed diag.List
		for _, p := range paths {
			if top, err := library.Enter(p); err != nil {
				closed.Add(diag.From(p.String(), err))
			} else {
				opened = append(opened, top)
			}
		}
		delivery := themedoc.Prepare(opened, wish, j.progress)
		delivery.Problems.Add(closed...)
		return func() { in.take(delivery) }
	})
}

func (in *intake) take(delivery themedoc.Delivery) {
	before := in.doc.Revision()
	if !in.changeParts(func(e *themedoc.Edit, parts themeparts.Parts) { e.Take(delivery, parts) }) {
		return
	}
	in.delivered(delivery)
	if in.doc.Revision() == before {
		in.tellLeftOut(i18n.M("Nothing was added"), delivery.Problems)
	} else {
		in.tellLeftOut(i18n.N(len(delivery.Problems), "%d file was left out", "%d files were left out", len(delivery.Problems)), delivery.Problems)
	}
}

func (in *intake) tellLeftOut(title i18n.Message, problems diag.List) {
	if len(problems) > 0 {
		in.showProblems(title, func() diag.List { return problems })
	}
}
