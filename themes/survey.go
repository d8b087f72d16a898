package themes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
)

var (
	scaleSuffix    = regexp.MustCompile(`^(.+)@([2-8])[xX]$`)
	backgroundName = regexp.MustCompile(`(?i)(^|[-_ .])(bg|background)\d*$|背景\d*$`)
	maskName       = regexp.MustCompile(`(?i)[-_ .]?(mask|掩码|遮罩)$`)
	sheetName      = regexp.MustCompile(`(?i)[-_ .]?(elements?|元素)$`)
)

// splitScale takes tiles@2x apart. A plain name has scale 1.
func splitScale(stem string) (string, int) {
	match := scaleSuffix.FindStringSubmatch(stem)
	if match == nil {
		return stem, 1
	}
	scale, _ := strconv.Atoi(match[2])
	return match[1], scale
}

func imagesIn(dir files.Path) []files.Path {
	ordinary, _ := dir.Split()
	return withoutOriginals(slices.DeleteFunc(ordinary, func(p files.Path) bool { return !imagefile.IsImage(p.Base()) }))
}

// withoutOriginals leaves out an SVG or a HEIC file that has been exported beside itself.
func withoutOriginals(images []files.Path) []files.Path {
	exported := map[string]bool{}
	for _, p := range images {
		if !imagefile.IsForeign(p.Base()) {
			exported[withoutEnding(p)] = true
		}
	}
	return slices.DeleteFunc(images, func(p files.Path) bool { return imagefile.IsForeign(p.Base()) && exported[withoutEnding(p)] })
}

// sharperFiles finds NAME@2x, NAME@4x and the like beside a file, in rising order.
func sharperFiles(plain files.Path) []files.Path {
	return slices.DeleteFunc(imagesIn(plain.Dir()), func(p files.Path) bool {
		stem, scale := splitScale(p.Stem())
		return scale == 1 || !strings.EqualFold(stem, plain.Stem())
	})
}

// survey is a heap of images, sorted out by their names.
type survey struct {
	pictures    []files.Path // sheets or loose pictures
	backgrounds []files.Path
	atlases     []files.Path
	unused      []files.Path
	masks       map[string]files.Path // by the family of the picture that each belongs to
	sharper     map[string]files.Path // by the plain file's path without its ending
}

// family is what fruit_element.bmp, fruit_mask.bmp and fruit_bg.bmp have in common.
func family(p files.Path) string {
	stem := p.Stem()
	for _, ending := range []*regexp.Regexp{backgroundName, maskName, sheetName} {
		stem = ending.ReplaceAllString(stem, "")
	}
	return p.Dir().Join("_" + strings.ToLower(stem)).String()
}

func isMask(p files.Path) bool { return maskName.MatchString(p.Stem()) }

func isBackground(p files.Path) bool { return backgroundName.MatchString(p.Stem()) }

// takeSurvey takes a file named like a mask to be one only if it has a picture: among
// many pictures, mask.png may show a carnival mask.
func takeSurvey(images []files.Path) survey {
	found := survey{masks: map[string]files.Path{}, sharper: map[string]files.Path{}}
	stems, families := map[string]bool{}, map[string]bool{}
	for _, p := range images {
		stems[withoutEnding(p)] = true
	}
	var masks []files.Path
	for _, p := range images {
		switch stem, scale := splitScale(p.Stem()); {
		case scale > 1 && stems[p.Dir().Join(stem).String()]:
			found.sharper[p.Dir().Join(stem).String()] = p
		case strings.EqualFold(stem, "preview") && len(images) > 1:
			found.unused = append(found.unused, p)
		case isBackground(p):
			found.backgrounds = append(found.backgrounds, p)
		case isMask(p):
			masks = append(masks, p)
			found.pictures = append(found.pictures, p)
		default:
			families[family(p)] = true
			found.pictures = append(found.pictures, p)
		}
	}
	if len(masks) == 1 && len(found.pictures) == 2 {
		found.pictures = slices.DeleteFunc(found.pictures, isMask)
		found.masks[family(found.pictures[0])] = masks[0]
	}
	found.pictures = slices.DeleteFunc(found.pictures, func(p files.Path) bool {
		belongs := isMask(p) && families[family(p)]
		if belongs {
			found.masks[family(p)] = p
		}
		return belongs
	})
	return found
}

func withoutEnding(p files.Path) string { return p.Dir().Join(p.Stem()).String() }

// surveySources takes a survey of images that the user picked. A lone one brings along the
// sheet, mask and background that share its name.
func surveySources(images []files.Path) survey {
	if len(images) != 1 {
		return takeSurvey(images)
	}
	lone := images[0]
	beside := takeSurvey(imagesIn(lone.Dir()))
	kin := []files.Path{lone}
	for _, p := range beside.pictures {
		if mask, masked := beside.masks[family(p)]; masked && mask.String() == lone.String() {
			kin = append(kin, p)
		} else if masked && p.String() == lone.String() {
			kin = append(kin, mask)
		}
	}
	for _, p := range beside.backgrounds {
		if family(p) == family(lone) && !isBackground(lone) {
			kin = append(kin, p)
		}
	}
	return takeSurvey(kin)
}
