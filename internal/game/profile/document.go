package profile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
)

const (
	backupEnding = ".bak"
	topicWriting = "writing"
)

// document is a file with a backup of the same content. The zero T stands for no file.
type document[T any] struct {
	name   string
	decode func(file string, data []byte) (T, error)
	encode func(T) ([]byte, error)
}

// reading is what a document's files hold.
type reading[T any] struct {
	value T
	// intact is the content that value came from, if any.
	intact  []byte
	damaged []damage
}

type damage struct {
	data    []byte
	problem diag.Problem
}

// untouchable is the error for a file that may be sound, but that this copy cannot read.
type untouchable struct {
	name  string
	cause error
}

func (u untouchable) Error() string { return u.cause.Error() }

// read turns to the backup if the file is damaged, but not if it is gone: deleting a file resets it.
func (d document[T]) read(from storage) (reading[T], error) {
	var found reading[T]
	for _, name := range []string{d.name, d.name + backupEnding} {
		data, err := from.read(name)
		if errors.Is(err, fs.ErrNotExist) {
			break
		} else if err != nil {
			return found, untouchable{name, err}
		}
		value, err := d.decode(from.locate(name), data)
		if err == nil {
			found.value, found.intact = value, data
			break
		} else if _, newer := errors.AsType[jsonfile.Newer](err); newer {
			return found, untouchable{name, err}
		}
		found.damaged = append(found.damaged, damage{data, diag.From(name, err)})
	}
	return found, nil
}

// asideName depends on the content, so one damaged file never replaces another.
func (d document[T]) asideName(damaged damage) string {
	return d.name + ".damaged-" + shortHash(damaged.data)
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}

// inspect is read with notices.
func (d document[T]) inspect(s *Store) (reading[T], error) {
	found, err := d.read(s.storage)
	if err != nil {
		s.report(err)
	} else if len(found.damaged) > 0 {
		first := found.damaged[0]
		aside := s.storage.locate(d.asideName(first))
		if found.intact != nil {
			s.tell(aside, i18n.M("%s is damaged: %s. Its backup is in use, and the damaged file is set aside as %s.", first.problem.Place(), first.problem.Cause, aside))
		} else {
			s.tell(aside, i18n.M("%s is damaged: %s. It has no sound backup, so it starts afresh. The damaged file is set aside as %s.", first.problem.Place(), first.problem.Cause, aside))
		}
	}
	return found, err
}

// load gives the file's value, and has the file repaired if it is damaged.
func (d document[T]) load(s *Store) T {
	found, err := d.inspect(s)
	if err == nil && len(found.damaged) > 0 {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.schedule(task{key: "repair " + d.name, run: func() error {
			_, err := d.prepare(s)
			return err
		}})
	}
	return found.value
}

// prepare comes, under the lock, before each change. It gives the value that the file holds now,
// which another copy may have written, and sets damaged files aside.
func (d document[T]) prepare(s *Store) (T, error) {
	found, err := d.inspect(s)
	if err != nil || len(found.damaged) == 0 {
		return found.value, err
	}
	for _, damaged := range found.damaged {
		if err := s.storage.write(d.asideName(damaged), damaged.data); err != nil {
			return found.value, err
		}
	}
	if found.intact != nil {
		return found.value, s.storage.write(d.name, found.intact)
	}
	return found.value, d.remove(s)
}

// update changes the value in the file.
func (d document[T]) update(s *Store, change func(T) T) error {
	value, err := d.prepare(s)
	if err != nil {
		return err
	}
	data, err := d.encode(change(value))
	if err != nil {
		return err
	}
	return d.write(s, data)
}

// write follows prepare. Once the file is written the change is made, even if the backup fails:
// to report an error would have it made twice.
func (d document[T]) write(s *Store, data []byte) error {
	if err := s.storage.write(d.name, data); err != nil {
		return err
	}
	if err := s.storage.write(d.name+backupEnding, data); err != nil {
		problem := diag.From(d.name+backupEnding, err)
		s.tell(d.name+backupEnding, i18n.M("The backup %s was not saved: %s.", problem.Place(), problem.Message()))
	}
	return nil
}

func (d document[T]) remove(s *Store) error {
	if err := s.storage.remove(d.name + backupEnding); err != nil {
		return err
	}
	return s.storage.remove(d.name)
}

func (d document[T]) replacing(s *Store, value T) task {
	return task{key: d.name, run: func() error { return d.update(s, func(T) T { return value }) }}
}

func (d document[T]) clearing(s *Store) task {
	return task{
		key:    d.name,
		needed: func() bool { return !s.lacks(d.name) },
		run: func() error {
			if _, err := d.prepare(s); err != nil {
				return err
			}
			return d.remove(s)
		},
	}
}

// report tells the player of a failed read or write.
func (s *Store) report(err error) {
	if file, ok := errors.AsType[untouchable](err); ok {
		s.tell(file.name, i18n.M("%s is left as it is, and changes to it will not be saved: %s.",
			s.storage.locate(file.name), diag.From(file.name, file.cause).Message()))
		return
	}
	s.tell(topicWriting, i18n.M("Progress cannot be saved in %s just now, but you can play on: %s.",
		s.storage.locate(""), diag.From("", err).Message()))
}
