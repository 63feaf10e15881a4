// The pod: one window, which the players share. Print its shell, or cut its panels.
include <sizes.scad>

part = "assembly";

camera = "3";       // "2", "3" or "3 wide"
picture_width = 768;
distance = 140;     // From the lens to the plate.
sheet = 3;
width = 164;
depth = 164;
windows = [[0, 0]];
// On two facing walls: low light from one side alone would turn pips into crescents.
strips = [for (side = [-1, 1]) [side * (width / 2 - 1), 150, 50]];

include <enclosure.scad>
