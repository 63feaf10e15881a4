// A closed box with a camera inside and one unbroken plate on top. pod.scad and table.scad give its sizes.
include <box.scad>
use <fittings.scad>
use <keypad.scad>
use <props.scad>

lens_drop = hanger_drop + lens_rise;
// Folded, the light goes down through the mirror's glass and up again, and the glass seems a third thinner than it is.
inside = [width, depth, folded ? (distance + lens_drop + 2 * mirror_size.z / 3) / 2 : tower + lens_rise + distance];
outside = [width, depth] + [2, 2] * sheet;
lens_z = folded ? inside.z - lens_drop : tower + lens_rise;
height = foot + sheet + inside.z + card + plate;
// Under each corner, and under each arch of the ribs.
feet = [for (x = [-1, 1], y = [-1, 1]) [x * (width / 2 - 12), y * (depth / 2 - 12)], if (folded) for (s = strips) [s[0], s[3]]];

include <optics.scad>
include <sight.scad>
include <mirror.scad>
include <pi.scad>
include <exploded.scad>

for (window = windows, axis = [0, 1])
    assert(abs(window[axis]) + window_radius <= inside[axis] / 2, "a window would lie over a wall");
for (lamp = lamps, end = [-1, 1], axis = [0, 1]) assert(
    abs((lamp_at(lamp) + turned([0, end * lamp[1] / 2], lamp[4]))[axis]) <= inside[axis] / 2, "a strip lies outside the box"
);

// For the drawings and the paper templates.
echo(inside = inside, sheet = sheet, foot = foot, overhang = overhang, lens_z = lens_z, lens_rise = lens_rise, tower = tower);
echo(pi = [for (corner = [[0, 0], [56, 0], [56, 85], [0, 85]]) on_pi(corner)], board_place = board_place, feet = feet);
echo(cable_place = cable_place, cover_place = cover_place, cover_height = cover_height, lens_hole = lens_hole);
echo(ribs = ribs, rib_sheet = rib_sheet, mirror_size = mirror_size, hanger_size = hanger_size, patch_radius = patch_radius);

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

module rubber_feet() color("Black") slab(foot, -sheet - foot) for (at = feet) translate(at) circle(d = 20);

// With no printer, a strip of the ribs' sheet holds the camera, and a triangle of any sheet is a corner.
module sawn_hanger() difference() { square([hanger_size.x, hanger_size.y], center = true); for (at = camera_holes) translate(at) circle(d = 2.2); }

// With no slots in the floor, the template shows where these go.
module floor_marks() {
    for (rib = ribs) rotate(rib[0]) translate([rib[1], -rib_sheet / 2]) square([rib[2] - rib[1], rib_sheet]);
    if (folded) square([mirror_size.x, mirror_size.y], center = true);
    difference() { square(outside, center = true); square([width, depth], center = true); }
}

// From behind, with two walls and the cover taken away.
module assembly() {
    rubber_feet();
    pi();
    lights();
    if (folded) {
        color("LightSkyBlue") mirror_glass();
        color("Peru") standing_ribs();
        hung() { color("SteelBlue") render() camera_hanger(); camera_module(); }
    } else {
        color("SteelBlue") render() camera_tower();
        up(tower) camera_module();
    }
    translate([-0.3 * width, depth / 2 + 115, -sheet - foot]) rotate(180) keypad();
    apart([0, 0, 0]) {
        tag("Raspberry Pi 5", concat(on_pi([28, 75]), 20));
        tag("Plate", [outside.x / 2, 0, inside.z + plate]);
        tag(folded ? "Dice and cups" : "Dice and cup", concat(windows[min(2, len(windows) - 1)] - [20, 0], inside.z + plate + die / 2));
        if (folded) tag("Mirror", [0.35 * mirror_size.x, 0.4 * mirror_size.y, mirror_size.z]);
    }
    color("Wheat") slab(sheet, -sheet) floor_panel();
    box_walls(inside, sheet, [0, 270]);
    up(inside.z) {
        color([0.2, 0.2, 0.22]) slab(card, 0.3) mask();
        color("LightYellow") slab(card, 0.3) for (window = windows) translate(hole(window)) circle(window_radius);
        up(card + plate + tiny) for (seat = [0 : len(windows) - 1]) translate(windows[seat]) {
            if (seat == min(2, len(windows) - 1)) rotate(len(windows) > 1 ? bearing(windows[seat]) : -30) { five_dice(); dice_cup(tilt); }
            else if (seat) dice_cup(0, cup_colour(seat));
        }
        color("LightCyan", 0.2) slab(plate - 1, card + 1) plate_panel();
    }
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
else if (part == "marks") floor_marks();
else if (part == "hanger") sawn_hanger();
else if (part == "corner") projection() corner();
else if (part == "exploded") exploded();
else if (part == "assembly") assembly();
else if (part == "clash") { box_clash(inside, sheet); rib_clash(); }
else if (part != "figures") unknown(part);
