// An open box of finger-jointed sheet. inside is [x, y, z], and each panel is drawn at its true size, without kerf.

// Every other finger along an edge that runs from the origin in x. They stand out in -y.
module fingers(length, sheet, first) if (!by_hand) {
    count = max(3, 2 * floor(length / 50) + 1);
    for (n = [first : 2 : count - 1]) translate([n * length / count, -sheet]) square([length / count, sheet + tiny]);
}

module box_floor(inside, sheet) {
    square([inside.x, inside.y] + (by_hand ? [2, 2] * sheet : [0, 0]), center = true);
    for (turn = [0, 180], axis = [0, 1]) rotate(turn + 90 * axis)
        translate([-inside[axis] / 2, -inside[1 - axis] / 2]) fingers(inside[axis], sheet, 1);
}

// axis 0 is the wall along x, which also fills the corners. By hand, the walls stand on the floor.
module box_wall(inside, sheet, axis) {
    length = inside[axis];
    translate([-length / 2, 0]) {
        square([length, inside.z]);
        fingers(length, sheet, 0);
    }
    for (side = [0, 1]) mirror([side, 0]) translate([length / 2, 0]) {
        rotate(90) fingers(inside.z, sheet, axis);
        if (axis == 0) translate([-tiny, by_hand ? 0 : -sheet]) square([sheet + tiny, by_hand ? inside.z : sheet + tiny]);
    }
}

// The children are holes in the back wall, which is the one at +y.
module box_walls(inside, sheet, turns = [0, 90, 180, 270], shrink = 0) {
    for (turn = turns) let(axis = turn / 90 % 2) color(axis ? "Tan" : "BurlyWood") rotate(turn)
        translate([0, -inside[1 - axis] / 2, 0]) rotate([90, 0, 0])
        slab(sheet) offset(delta = -shrink) difference() {
            box_wall(inside, sheet, axis);
            if (turn == 180) mirror([1, 0]) children();
        }
}

// Wherever two panels would take the same space. It must be empty.
module box_clash(inside, sheet) {
    intersection() {
        slab(sheet, -sheet) offset(delta = -0.05) box_floor(inside, sheet);
        box_walls(inside, sheet, shrink = 0.05);
    }
    intersection() { box_walls(inside, sheet, [0, 180], 0.05); box_walls(inside, sheet, [90, 270], 0.05); }
}

module cut() offset(delta = by_hand ? 0 : kerf / 2) children();
