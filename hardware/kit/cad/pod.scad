// The pod: one window, which the players share. Print its shell, or cut its panels.
include <sizes.scad>

part = "assembly";

camera = "3 wide";  // "2" needs a distance of 130. "3" needs 132, and a play of 1.5.
picture_width = 768;
distance = 88;      // From the lens to the plate.
folded = false;     // It has no mirror.
sheet = 3;
width = 190;
depth = 164;
windows = [[0, 0]];
// On two facing walls: low light from one side alone would turn pips into crescents.
strips = [for (side = [-1, 1]) [side * (width / 2 - 1), 150, 44]];
ribs = [];
pi_place = [6 - width / 2, 24 - depth / 2, 0];  // Its corner, and its turn.
cover_place = [0, 0, width - 6, depth - 4];    // Its middle, and its size.
cable_place = [50, -50];
board_place = [];  // Its strips are always on, so it has no breadboard.

include <enclosure.scad>
