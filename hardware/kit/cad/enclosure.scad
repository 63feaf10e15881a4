// A closed box with a camera inside and one unbroken plate on top. pod.scad and table.scad give its sizes.
include <box.scad>
use <fittings.scad>
use <props.scad>

lens_drop = hanger_drop + lens_rise;
// Folded, the light goes down through the mirror's glass and up again, and the glass seems a third thinner than it is.
inside = [width, depth, folded ? (distance + lens_drop + 2 * mirror_size.z / 3) / 2 : tower + lens_rise + distance];
outside = [width, depth] + [2, 2] * sheet;
lens_z = folded ? inside.z - lens_drop : tower + lens_rise;
height = foot + sheet + inside.z + card + plate;

include <optics.scad>
include <sight.scad>
include <mirror.scad>
include <pi.scad>

for (window = windows, axis = [0, 1])
    assert(abs(window[axis]) + window_radius <= inside[axis] / 2, "a window would lie over a wall");
for (lamp = lamps, end = [-1, 1], axis = [0, 1]) assert(
    abs((lamp_at(lamp) + turned([0, end * lamp[1] / 2], lamp[4]))[axis]) <= inside[axis] / 2, "a strip lies outside the box"
);

module floor_panel() difference() { box_floor(inside, sheet); floor_openings(); rib_slots(); }
module back_panel() difference() { box_wall(inside, sheet, 0); wall_openings(); }
module plate_panel() rounded(outside + [2, 2] * overhang, 8);
module mask() difference() { plate_panel(); for (window = windows) translate(hole(window)) circle(window_radius); }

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
    slab(sheet + 2, -1) floor_openings();
    translate([0, depth / 2 + wall + 1, sheet]) rotate([90, 0, 0]) slab(wall + 2) wall_openings();
}

module lights() color("Gold") for (lamp = lamps) translate(concat(lamp_at(lamp), inside.z - lamp[2])) rotate(lamp[4])
    cube(lamp[2] < inside.z - 2 ? [3, lamp[1], strip_width] : [strip_width, lamp[1], 3], center = true);

module base() {
    color("Wheat") slab(sheet, -sheet) floor_panel();
    color("Black") slab(foot, -sheet - foot) for (x = [-1, 1], y = [-1, 1])
        translate([x * (width / 2 - 12), y * (depth / 2 - 12)]) circle(d = 20);
    pi();
    if (folded) {
        color("LightSkyBlue") mirror_glass();
        color([0.2, 0.2, 0.22]) slab(card, mirror_size.z) mirror_mask();
    } else {
        color("SteelBlue") render() camera_tower();
        up(tower) camera_module();
    }
}

module fitted() {
    base();
    lights();
    color("Peru") standing_ribs();
    if (folded) hung() { color("SteelBlue") render() camera_hanger(); camera_module(); }
}

module top(apart) up(inside.z + apart) {
    color([0.2, 0.2, 0.22]) slab(card, 0.3) mask();
    if (!apart) {
        color("LightYellow") slab(card, 0.3) for (window = windows) translate(hole(window)) circle(window_radius);
        up(card + plate + tiny) for (seat = [0 : len(windows) - 1]) translate(windows[seat]) {
            if (seat == len(windows) - 1) rotate(len(windows) > 1 ? bearing(windows[seat]) : 150) { five_dice(); dice_cup(tilt); }
            else if (seat) dice_cup(0, cup_colour(seat));
        }
    }
    color("LightCyan", apart ? 0.5 : 0.2) slab(plate - 1, card + apart + 1) plate_panel();
}

// Wherever a rib would take the space of something else. It must be empty.
module rib_clash() if (folded) intersection() {
    standing_ribs(0.05);
    union() { slab(sheet, -sheet) floor_panel(); mirror_glass(); hung() camera_hanger(); folded_cover(); lights(); }
}

if (part == "floor") cut() floor_panel();
else if (part == "front") cut() box_wall(inside, sheet, 0);
else if (part == "back") cut() back_panel();
else if (part == "side") cut() box_wall(inside, sheet, 1);
else if (part == "middle-rib") cut() rib_panel(ribs[0]);
else if (part == "rib") cut() rib_panel(ribs[1]);
else if (part == "plate") cut() plate_panel();
else if (part == "mask") mask();
else if (part == "mirror-mask") mirror_mask();
else if (part == "cover") cover();
else if (part == "shell") shell();
else if (part == "optics") optics();
else if (part == "base") base();
else if (part == "inside") { fitted(); box_walls(inside, sheet, [0, 270]); }
else if (part == "open") { fitted(); folded_cover(); box_walls(inside, sheet, [180, 270]) wall_openings(); top(45); }
else if (part == "assembly") { base(); box_walls(inside, sheet) wall_openings(); top(0); }
else if (part == "clash") { box_clash(inside, sheet); rib_clash(); }
else unknown(part);
