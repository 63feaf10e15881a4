// Every size that a builder may need to change, in millimetres. Measure your own cups, sheets and buttons.

/* [Making] */
kerf = 0.15;        // What the laser burns away.
fit = 0.4;          // The gap between a printed part and what goes in it.
wall = 1.6;         // Four passes of a 0.4 mm nozzle.
card = 0.5;
by_hand = false;    // For the paper templates: plain edges for a saw, and no printed part.

/* [Cups] */
die = 16;
cup_mouths = [4 * die + 1, 85];  // Inside: the narrowest in which five dice lie flat, and the widest that must work.
cup_wall = 3;
cup_height = 90;

/* [Players] */
eye_heights = [350, 500];  // Over the table: a short adult who slouches, and a tall one who sits up.
seat_reach = 400;          // From a player's eyes to their cup, measured level.
tilt = 48;                 // Degrees that a cup is tipped back for a peek.
least_look = 20;           // Degrees. From lower down, a die's top looks under a third as deep as it is wide.
hand_size = [180, 30, 85]; // Standing on its edge beside a cup: length, thickness and height.
fingertips = 30;           // How far behind the cup the fingers curl in to hold it.
shoulders = 500;           // From head to head, round a pod.

/* [Window] */
plate = 5;          // Acrylic, or toughened glass. Never picture glass.
overhang = 7;       // Drips fall from the plate's edge, clear of the walls.
play = 7.5;         // How far from the middle the widest cup may land.
view_margin = 5;    // For a lens that is a little tilted or off centre.
glare_margin = 8;
least_die_px = 35;  // Calibration asks for the same.

/* [Inside] */
tower = 2.5;        // The pod's camera lies almost on the floor, beside the Pi.
cover_height = 40;  // Taller than a Pi with its heat sink, and wires on its header.
foot = 8;           // Cables and cool air come in underneath.
strip_width = 8;
rib_sheet = 3;
mirror_size = [250, 150, 3];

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
// The lens is on the origin, about level with the two holes that are nearer to the ribbon. That leaves towards +y.
camera_holes = [for (x = [-10.5, 10.5], y = [0, -12.5]) [x, y]];
corner_size = 24;

// Degrees across and down, and the nearest focus.
// "webcam" stands for a usual webcam or phone, and is an estimate.
cameras = [["2", 62.2, 48.8, 100], ["3", 66, 41, 100], ["3 wide", 102, 67, 50], ["webcam", 68, 41.6, 200]];
lens_rise = 3 + 10;  // From a camera's seat to its lens: the bosses and the module.
hanger_size = [30, 100, 3];
hanger_drop = 8;  // To the hanger's underside, so that a plate that flexes never touches it.

window_radius = max(cup_mouths) / 2 + play;
// A glance can enter the plate, bounce off its underside and come up this far along.
glance = 2 * plate * tan(asin(1 / 1.49));

function heading(angle) = [cos(angle), sin(angle)];
function turned(point, angle) = point.x * heading(angle) + point.y * heading(angle + 90);
function camera_named(name) =
    let(found = [for (c = cameras) if (c[0] == name) c]) assert(found, str("no camera is called ", name)) found[0];

module rounded(size, radius) offset(radius) square(size - [2, 2] * radius, center = true);
module slab(height, z = 0) translate([0, 0, z]) linear_extrude(height) children();
module up(z) translate([0, 0, z]) children();
// For an exploded view. A tag names a part as parts.csv does, and the drawing points at that place with its number.
module apart(by) { $moved = (is_undef($moved) ? [0, 0, 0] : $moved) + by; translate(by) children(); }
module tag(name, at) echo(tag = [name, $moved + at]);
module unknown(part) assert(false, str("no part is called ", part));
