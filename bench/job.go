package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const configFile = "config.yaml"

// files maps paths to contents.
type files map[string]string

// A job is a command to time, with its input.
type job struct {
	command []string
	stdin   string
	// files and links, which map paths to targets, are in the working directory.
	files    files
	links    map[string]string
	exitCode int
	// rewrites is set if the command edits the files. They are restored for each run, and verified in place of stdout.
	rewrites bool
	verify   verifier
}

func podmeta(arguments string) []string { return strings.Fields("podmeta " + arguments) }

// size counts the bytes of the input.
func (j job) size() int64 {
	size := len(j.stdin)
	for _, content := range j.files {
		size += len(content)
	}
	return int64(size)
}

func (j job) writeFiles(dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	for name, content := range j.files {
		if err := create(filepath.Join(dir, name), func(path string) error { return os.WriteFile(path, []byte(content), 0o600) }); err != nil {
			return err
		}
	}
	for name, target := range j.links {
		// The link is still there if an earlier run was kept.
		if err := create(filepath.Join(dir, name), func(path string) error { return os.Symlink(target, path) }); err != nil && !os.IsExist(err) {
			return err
		}
	}
	return nil
}

func create(path string, write func(path string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return write(path)
}

// readFiles joins the present contents of the manifests.
func (j job) readFiles(dir string) (string, error) {
	var documents []string
	for _, name := range slices.Sorted(maps.Keys(j.files)) {
		if name == configFile {
			continue
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return "", err
		}
		documents = append(documents, string(content))
	}
	return strings.Join(documents, "---\n"), nil
}

// writeScript leaves DIR.sh beside the job's folder, to repeat the job by hand. $PODMETA names another binary.
func (j job) writeScript(dir string) error {
	words := make([]string, len(j.command))
	for i, word := range j.command {
		words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	if j.command[0] == "podmeta" {
		words[0] = `"${PODMETA:-podmeta}"`
	}
	name := filepath.Base(dir)
	script := `cd "${0%.sh}" && exec ` + strings.Join(words, " ") + " <../" + name + ".stdin\n"
	return job{files: files{name + ".stdin": j.stdin, name + ".sh": script}}.writeFiles(filepath.Dir(dir))
}
