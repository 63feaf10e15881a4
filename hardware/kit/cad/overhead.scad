// The overhead stand: a bought desk arm, and a printed mount that holds a Pi camera on the arm's screw.
include <sizes.scad>
use <fittings.scad>

part = "exploded";

// Named apart from the boxes' own, since -D changes a size in every file.
overhead_camera = "3";
overhead_width = 2304;
lift = 720;               // From the table to the lens.
play_area = [800, 460];   // Where the cups stand.
least_overhead_px = 30;   // The reader's 25, and a fifth more.
nut = [11.11, 5.6];       // A plain 1/4"-20 nut: across its flats, and thick.

lens = camera_named(overhead_camera);
half_view = [tan(lens[1] / 2), tan(lens[2] / 2)] * (lift - die);
die_px = die * overhead_width / (2 * half_view.x);
// An arm that is set by eye points a little askew.
aim = min([for (axis = [0, 1]) lens[axis + 1] / 2 - atan(play_area[axis] / 2 / (lift - die))]);
look = atan((lift - die) / norm(play_area / 2));

assert(lift >= lens[3], "the camera cannot focus so near: raise lift");
assert(aim >= 2, "the camera does not see the whole table: raise lift");
assert(die_px >= least_overhead_px, "a die has too few pixels: lower lift, or take a wider picture");
assert(look >= 50, "the dice in the corners show too much of their sides: raise lift");
echo(picture_width = overhead_width, die_px = die_px, aim = aim, look = look, half_view = half_view);
echo(lift = lift, play_area = play_area, die = die, cup_height = cup_height);

// The ribbon leaves the camera towards +y, and so does the arm. The screw is at the other end, out of its way.
screw = [0, -32];
thick = 3;

// Drawn upside down, with the seat at z = 0. The arm's screw pulls the nut against the plate, so no plastic thread can strip.
module mount() difference() {
    union() {
        camera_seat();
        slab(thick - tiny, -thick) translate([0, -4]) rounded([34, 82], 6);
        slab(nut[1] + 1, -1) translate(screw) circle(d = 20);
    }
    slab(nut[1] + 1) translate(screw) circle(d = (nut[0] + fit) / cos(30), $fn = 6);
    slab(thick + 2, -thick - 1) {
        translate(screw) circle(d = 6.8);
        // For a cable tie, which keeps the ribbon's weight off its socket.
        for (x = [-11, 11]) translate([x, 29]) square([2, 5], center = true);
    }
}

module exploded() {
    apart([0, 0, 0]) { color("SteelBlue") render() mount(); tag("Camera mount", [12, 20, 0]); }
    apart([0, 0, 20]) { camera_module(); tag("Camera Module 3", [9, -6, 4]); tag("Long ribbon", [0, 19, 2.4]); }
    apart(concat(screw, 22)) {
        color("Silver") slab(nut[1]) difference() { circle(d = nut[0] / cos(30), $fn = 6); circle(d = 6); }
        tag("Nut", [0, -4.5, nut[1]]);
    }
    apart([0, 0, 42]) {
        color("Gray") for (hole = camera_holes) translate(hole) { cylinder(d = 2, h = 6); up(6) cylinder(d = 3.6, h = 1.4); }
        tag("Small screws", concat(camera_holes[1], 7));
    }
}

if (part == "mount") up(thick) mount();
else if (part == "exploded") exploded();
else if (part != "figures") unknown(part);
