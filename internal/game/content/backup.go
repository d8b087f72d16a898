package content

import (
	"path"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
)

// A backup is a zip of these.
const (
	backupMark     = "lianliankan-backup.json"
	backupProgress = "progress"
	backupLibrary  = "library"
)

// Backup gives one file with all the user's things, and the files of their progress. It fails
// where the file could not be restored. Its error is a diag.Problem.
func (l *Library) Backup(progress Tree) ([]byte, error) {
	mark, err := jsonfile.Encode(jsonfile.Header{Format: jsonfile.Format}, "")
	if err != nil {
		return nil, err
	}
	tree, data := Tree{backupMark: mark}, files.Disk(l.options.Data)
	tree.Add(backupProgress, progress)
	var belongings []files.Path
	for _, folder := range ownFolders {
		belongings = append(belongings, data.Join(folder).List()...)
	}
	for _, thing := range l.Things(nil) {
		if thing.Path.Dir().String() == data.String() {
			belongings = append(belongings, thing.Path)
		}
	}
	for _, p := range belongings {
		folder := p.Dir().Base()
		if p.Dir().String() == data.String() {
			folder = levelsFolder
		}
		own, err := readAs(p.Base(), p)
		if err != nil {
			return nil, err
		}
		tree.Add(path.Join(backupLibrary, folder), own)
	}
	zipped, err := tree.Zip()
	if err != nil {
		return nil, err
	}
	if _, err := unzip("", zipped); err != nil {
		return nil, diag.New("", 0, i18n.M("a backup holds at most %d files and %d MB", MostFiles, LargestZip>>20), i18n.M("export the largest things one by one, and delete them"))
	}
	return zipped, nil
}

// restore brings back a backup's things, under their own names, as they find each other by those.
// One that differs from the backup's is set aside as deleted.
func (in *installer) restore(top files.Path) {
	mark, err := top.Join(backupMark).Read(jsonfile.Limit)
	if in.failed(top, err) || in.failed(top, jsonfile.Decode(top.String(), mark, new(jsonfile.Header))) {
		return
	}
	whole, err := ReadTree(top, nil) // so that a damaged one changes nothing
	if in.failed(top, err) {
		return
	}
	added, replaced := 0, 0
	for _, folder := range ownFolders {
		for _, p := range top.Join(backupLibrary).Join(folder).List() {
			tree, target := whole.under(path.Join(backupLibrary, folder, p.Base())), files.Disk(in.options.Data).Join(folder).Join(p.Base())
			if tree.isAt(target) {
				continue
			}
			if files.Exists(target.String()) {
				if _, err := in.Delete(target, time.Now()); in.failed(target, err) {
					continue
				}
				replaced++
			}
			if !in.failed(target, tree.Create(target.String())) {
				added++
			}
		}
	}
	in.done.Progress = whole.under(backupProgress)
	in.say(i18n.N(added, "Restored %d thing to your library.", "Restored %d things to your library.", added))
	if replaced > 0 {
		in.say(i18n.M("%d of yours differed from the backup's. Your versions are under Recently deleted in My things.", replaced))
	}
}
