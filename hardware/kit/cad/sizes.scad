// Every size that a builder may need to change, in millimetres. Measure your own jar, sheets and buttons.

/* [Making] */
kerf = 0.15;        // What the laser burns away.
fit = 0.4;          // The gap between a printed part and what goes in it.
wall = 1.6;         // Four passes of a 0.4 mm nozzle.
card = 0.5;

/* [Cup] */
jar_diameter = 89;  // Outside, at its widest: an 8 oz jar with an "89-400" neck.
jar_height = 58;
jar_wall = 2;
die = 16;
ledge = 1;          // Holds the jar's floor off the table, so that it stays clear.
peek = 45;          // Degrees that the lid opens before its cheeks leave the rim.

/* [Window] */
plate = 5;          // Acrylic, or toughened glass. Never picture glass.
overhang = 7;       // Drips fall from the plate's edge, clear of the walls.
play = 1.5;         // How far from the middle a cup may sit.
view_margin = 5;    // For a lens that is a little tilted or off centre.
glare_margin = 8;
least_die_px = 40;

/* [Inside] */
tower = 40;         // Taller than a Pi with wires on its header.
foot = 10;
strip_width = 8;

/* [Keypad] */
key_hole = 12.2;
liar_hole = 30;
key_pitch = 26;
keypad_height = 36; // Inside, for the LIAR button and its leads.

/* [Hidden] */
$fa = 4;
$fs = 0.4;
tiny = 0.01;
m3 = 3.3;
tower_screws = [[0, 22], [0, -22]];

// Degrees across and down, and the nearest focus.
cameras = [["2", 62.2, 48.8, 100], ["3", 66, 41, 100], ["3 wide", 102, 67, 50]];
lens_height = tower + 3 + 9;  // Above the floor: the tower, its bosses and the module.

floor_radius = jar_diameter / 2 - jar_wall;
sleeve_radius = jar_diameter / 2 + fit + wall;
sleeve_height = ledge + jar_height;
window_radius = floor_radius + play;
// A glance can enter the plate, bounce off its underside and come up this far along. The brim keeps it from the dice.
brim_radius = floor_radius + 2 * plate * tan(asin(1 / 1.49));

module rounded(size, radius) offset(radius) square(size - [2, 2] * radius, center = true);
module slab(height, z = 0) translate([0, 0, z]) linear_extrude(height) children();
module up(z) translate([0, 0, z]) children();
module unknown(part) assert(false, str("no part is called ", part));
