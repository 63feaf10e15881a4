// The ten-minute proof: a phone on its face under a sheet of glass. Nothing is made from this file.
include <sizes.scad>

camera = "webcam";
picture_width = 1280;
distance = 200;
folded = false;
inside = [0, 0, distance + 9];  // The books' height, with a phone's thickness.
windows = [[75, 0]];            // To one side, since the glass mirrors the torch straight back.
strips = [[12, 3, distance]];   // The torch.

include <optics.scad>
