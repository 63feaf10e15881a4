// The glass table: a window for each of six seats. Its one camera looks down into a mirror, which halves the height.
include <sizes.scad>

part = "assembly";

camera = "3 wide";
picture_width = 1536;
distance = 238;     // From the lens to the plate, by way of the mirror.
folded = true;
sheet = 6;
width = 520;
depth = 340;
windows = [[205.5, 0], [95.6, 104], [-95.6, 104], [-205.5, 0], [-95.6, -104], [95.6, -104]];
// Each rib points at the lens, which so sees only its edge: its bearing, and how far out it starts and ends.
ribs = folded ? [[90, -depth / 2, depth / 2], for (bearing = [20.2, 159.8, 200.2, 339.8]) [bearing, 35, 265]] : [];
// On the floor, under an arch in each rib. Their images then fall on the ribs, and each window is lit from two sides.
strips = [
    for (rib = ribs, out = rib[1] < 0 ? [-120, 120] : [195]) let(at = out * heading(rib[0]))
        [at.x, 50, distance, at.y, rib[0] - 90],
];
pi_place = [width / 2 - 135, depth / 2 - 6, -90];
cover_place = [width / 2 - 73, depth / 2 - 37, 142, 72];
cable_place = [width / 2 - 25, depth / 2 - 45];
board_place = [width / 2 - 175, depth / 2 - 24];  // The breadboard's middle.

include <enclosure.scad>
