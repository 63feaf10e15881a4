// The Pi's place in a box: its screws, its vents, and the cover that hides it.
// The including file sets pi_place, cover_place and cable_place.

cover_at = [cover_place[0], cover_place[1]];
cover_size = [cover_place[2], cover_place[3]];
// Where the cover lies over the camera, this hole lets it see the window.
lens_hole = max(23, (window_radius + view_margin) * (cover_height - lens_z) / distance + 4);
function on_pi(point) = [pi_place.x, pi_place.y] + turned(point, pi_place[2]);
vents_x = on_pi([28, 42]).x;

for (x = [0, 56], y = [0, 85], axis = [0, 1])
    assert(abs(on_pi([x, y])[axis] - cover_at[axis]) <= cover_size[axis] / 2, "the Pi and its cover do not fit");

module at_pi() translate([pi_place.x, pi_place.y]) rotate(pi_place[2]) children();

// Cool air comes in under the Pi. No drink runs in there, and nobody sees in.
module floor_openings() {
    at_pi() {
        for (x = [3.5, 52.5], y = [3.5, 61.5]) translate([x, y]) circle(d = 2.8);
        for (y = [14 : 10 : 54]) translate([28, y]) rounded([36, 5], 2.4);
    }
    translate(cable_place) rounded([20, 36], 6);
    if (!folded) for (screw = by_hand ? camera_holes : tower_screws) translate(screw) circle(d = by_hand ? 2.2 : m3);
}

// Warm air leaves through the back wall. The slots are lower than the cover, so they show only what is under it.
module wall_openings() {
    for (x = [-24 : 8 : 24]) translate([vents_x + x, cover_height / 2 + 4]) rounded([4, cover_height - 16], 1.9);
    // The keypad's socket, of 14 ways.
    translate([cable_place.x - 8, 14]) square([25.6, 9.2], center = true);
}

// Black card, folded down at the notches. It hides the Pi's own lamps and bright metal from the mirror of the plate.
module cover(legs = cover_height) difference() {
    square(cover_size + [2 * legs, 0], center = true);
    translate(-cover_at) circle(lens_hole);
    if (legs) for (x = [-1, 1], y = [-1, 1]) translate([x * cover_size.x, y * cover_size.y] / 2) circle(2, $fn = 4);
}

module folded_cover() color("DimGray") translate(cover_at) {
    slab(card, cover_height) cover(0);
    slab(cover_height) for (x = [-1, 1]) translate([x * cover_size.x / 2, 0]) square([card, cover_size.y], center = true);
}

module pi() at_pi() up(5) {
    color("ForestGreen") slab(1.6) square([56, 85]);
    color("Silver") slab(15, 1.6) for (x = [2, 20, 38]) translate([x, 68]) square([15, 19]);
    color("Silver") slab(3.2, 1.6) translate([50, 6.7]) square([7.5, 9]);
    color("Black") slab(8.5, 1.6) translate([1, 7]) square([5, 51]);
    color("Gainsboro") translate([10, 8, 1.6]) {  // The heat sink.
        cube([36, 50, 4]);
        for (x = [0 : 5 : 35]) translate([x, 0, 0]) cube([1.5, 50, 12]);
    }
}
