// The overhead stand: a bought desk arm, and a printed mount that holds a Pi camera on the arm's screw.
include <sizes.scad>
use <fittings.scad>
use <props.scad>

part = "assembly";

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

module fitted_mount() {
    color("SteelBlue") render() mount();
    camera_module();
    color("Silver") slab(nut[1] + 0.2, 0.1) translate(screw) difference() { circle(d = nut[0] / cos(30), $fn = 6); circle(d = 6); }
}

post = [0, play_area.y / 2 + 130];

module stand() {
    up(lift + lens_rise) rotate([0, 180, 0]) fitted_mount();
    color("DimGray") {
        rod(concat(post, -50), concat(post, lift + 90), 26);
        rod(concat(post, lift + 60), concat(screw, lift + 60), 20);
        rod(concat(screw, lift + 60), concat(screw, lift + 30), 28);
        slab(12) translate(post) square(60, center = true);
    }
    color("ForestGreen") translate([post.x + 16, post.y - 28, lift - 110]) cube([18, 56, 85]);
    color("White") {
        rod([0, 20, lift + 12], [14, 50, lift + 46], 5);
        rod([14, 50, lift + 46], [14, post.y - 20, lift + 46], 5);
        rod([14, post.y - 20, lift + 46], [24, post.y - 20, lift - 30], 5);
    }
}

// With no tools: a phone on a board that books hold down on a shelf, with its lens past the board's end.
module shelf() {
    color("Tan") slab(25, -25.6) translate([0, 200]) rounded(play_area + [300, 400], 40);
    color("Sienna") translate([-250, post.y + 20]) {
        for (z = [0, lift / 2 - 40, lift - 32]) up(z) cube([500, 220, 18]);
        for (x = [0, 482]) translate([x, -1]) cube([18, 222, lift - 14.1]);
    }
    color("BurlyWood") translate([-50, 25, lift - 13]) cube([100, post.y + 200, 12]);
    color("Black") slab(9, lift) translate([0, 62]) rounded([74, 155], 10);
    color("Orange") translate([-52, 90, lift - 15]) cube([104, 8, 26]);
    for (n = [0 : 2]) color(cup_colour(n + 1)) slab(34, lift + 35 * n) translate([0, post.y + 140]) rotate(6 * n) square([230, 170], center = true);
}

if (part == "mount") up(thick) mount();
else if (part == "fitted") fitted_mount();
else if (part == "assembly" || part == "phone" || part == "optics") {
    lifted_cups(play_area);
    view_lines([0, 0, lift], half_view);
    if (part == "assembly") stand();
    if (part == "phone") shelf();
} else unknown(part);
