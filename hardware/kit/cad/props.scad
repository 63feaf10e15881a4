// Things that the pictures show and nobody makes.
include <sizes.scad>

module pips(value) for (pip = [1 : value]) translate(0.27 * die * (
    pip == value && value % 2 ? [0, 0] : [[1, 1], [-1, -1], [1, -1], [-1, 1], [1, 0], [-1, 0]][pip - 1]
)) circle(d = die / 5, $fn = 16);

module one_die(value) up(die / 2) {
    sides = [for (side = [1 : 3]) if (side != value && side != 7 - value) side];
    color("Ivory") cube(die, center = true);
    color("Black") for (face = [
        [value, [0, 0, 0]], [sides[0], [90, 0, 0]], [7 - sides[0], [-90, 0, 0]], [sides[1], [0, 90, 0]], [7 - sides[1], [0, -90, 0]],
    ]) rotate(face[1]) slab(0.4, die / 2) pips(face[0]);
}

module five_dice(seed = 0) for (n = [0 : 4])
    rotate(72 * n + 40 * seed) translate([23, 0]) rotate(25 * n) one_die((n * (seed + 1) + seed) % 6 + 1);

// Mouth down, and tipped back by `tipped` degrees from an owner who sits towards +x.
module dice_cup(tipped = 0, colour = "Firebrick", mouth = 76) color(colour) let(rim = mouth / 2 + cup_wall)
    translate([-rim, 0]) rotate([0, -tipped, 0]) translate([rim, 0]) rotate_extrude() polygon([
        [rim, 0], [rim - 6, cup_height], [0, cup_height], [0, cup_height - cup_wall],
        [mouth / 2 - 6, cup_height - cup_wall], [mouth / 2, 0],
    ]);

function cup_colour(seat) = ["Firebrick", "RoyalBlue", "SeaGreen", "Goldenrod", "RebeccaPurple", "Chocolate"][seat % 6];
