// A closed box with the camera on its floor and one unbroken plate on top. pod.scad and table.scad give its sizes.
include <box.scad>
include <optics.scad>
use <cup.scad>
use <fittings.scad>

inside = [width, depth, lens_height + distance];
outside = [width, depth] + [2, 2] * sheet;
cover_size = 156;
// The Pi's power socket faces the tower's side of the box, where there is room for its plug.
pi_corner = [-74, -68];
pi_holes = [for (x = [3.5, 52.5], y = [3.5, 61.5]) pi_corner + [x, y]];

assert(min(width, depth) > cover_size, "the Pi and its cover do not fit");
for (window = windows, axis = [0, 1])
    assert(abs(window[axis]) + brim_radius <= inside[axis] / 2, "a cup would stand over a wall");
for (strip = strips) assert(abs(strip[0]) <= width / 2 && strip[1] <= depth, "a strip lies outside the box");

// Every opening is in the floor and under the cover: no drink runs in, and nobody sees in.
module openings() {
    for (hole = pi_holes) translate(hole) circle(d = 2.8);
    for (screw = tower_screws) translate(screw) circle(d = m3);
    translate([50, -50]) rounded([36, 18], 6);
    for (y = [-54 : 10 : -14]) translate([-46, y]) rounded([30, 4], 1.9);
    for (y = [40 : 10 : 60]) translate([0, y]) rounded([80, 4], 1.9);
}

module floor_panel() difference() { box_floor(inside, sheet); openings(); }
module plate_panel() rounded(outside + [2, 2] * overhang, 8);
module mask() difference() { plate_panel(); for (window = windows) translate(hole(window)) circle(window_radius); }

// Black card, folded down at the notches. It hides the Pi's own lamps and bright metal from the mirror of the plate.
module cover(legs = tower) difference() {
    square([cover_size + 2 * legs, cover_size], center = true);
    translate([0, 1]) square([32, 36], center = true);
    if (legs) for (x = [-1, 1], y = [-1, 1]) translate([x, y] * cover_size / 2) circle(2, $fn = 4);
}

module shell() difference() {
    union() {
        slab(inside.z + sheet) square([width, depth] + [2, 2] * wall, center = true);
        // A rim for the plate to rest on, sloped to print without supports.
        hull() {
            slab(tiny, inside.z - 2) square([width, depth], center = true);
            slab(1, inside.z + sheet - 1) square(outside + [2, 2], center = true);
        }
    }
    slab(inside.z + 1, sheet) square([width, depth], center = true);
    slab(sheet + 2, -1) openings();
}

module pi() translate([pi_corner.x, pi_corner.y, 5]) {
    color("ForestGreen") slab(1.6) square([56, 85]);
    color("Silver") slab(15, 1.6) for (x = [2, 20, 38]) translate([x, 68]) square([15, 19]);
    color("Silver") slab(3.2, 1.6) translate([50, 6.7]) square([7.5, 9]);
    color("Black") slab(8.5, 1.6) translate([1, 7]) square([5, 51]);
}

module lights() color("Gold") for (strip = strips) translate([strip[0], 0, inside.z - strip[2]])
    cube(strip[2] < distance ? [3, strip[1], strip_width] : [strip_width, strip[1], 3], center = true);

module base() {
    color("Wheat") slab(sheet, -sheet) floor_panel();
    color("Black") slab(foot, -sheet - foot) for (x = [-1, 1], y = [-1, 1])
        translate([x * (width / 2 - 12), y * (depth / 2 - 12)]) circle(d = 20);
    pi();
    color("SteelBlue") render() camera_tower();
    camera_module();
}

module folded_cover() color("DimGray") {
    slab(card, tower) cover(0);
    slab(tower) for (x = [-1, 1]) translate([x * cover_size / 2, 0]) square([card, cover_size], center = true);
}

// The cups face the long sides, where the players sit.
module at_windows() for (window = windows) translate(window) rotate(window.y > 0 ? 180 : 0) children();

module top(apart) up(inside.z + apart) {
    color([0.2, 0.2, 0.22]) slab(card, 0.3) mask();
    up(2 * card + apart + plate) {
        at_windows() color("SteelBlue") stop();
        if (!apart) at_windows() cup();
    }
    color("LightCyan", apart ? 0.5 : 0.2) slab(plate - 1, card + apart + 1) plate_panel();
}

if (part == "floor") cut() floor_panel();
else if (part == "front") cut() box_wall(inside, sheet, 0);
else if (part == "side") cut() box_wall(inside, sheet, 1);
else if (part == "plate") cut() plate_panel();
else if (part == "mask") mask();
else if (part == "cover") cover();
else if (part == "shell") shell();
else if (part == "optics") optics();
else if (part == "base") base();
else if (part == "open") { base(); folded_cover(); lights(); box_walls(inside, sheet, [180, 270]); top(45); }
else if (part == "assembly") { base(); box_walls(inside, sheet); top(0); }
else if (part == "clash") box_clash(inside, sheet);
else unknown(part);
