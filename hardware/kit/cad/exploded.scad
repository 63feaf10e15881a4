// A box taken apart, to be seen from the front and a little to the right. enclosure.scad includes it.

// How far a layer as large as the floor must rise to leave the one below it in sight.
storey = 0.56 * depth + 0.17 * width;

module exploded_walls() for (turn = [0, 90, 180, 270]) let(axis = turn / 90 % 2, way = heading(turn - 90), near = turn < 180)
    apart(concat(way * (turn ? 0.2 : 0.3) * width, turn ? (near ? -0.45 * inside.z : 0) : -(folded ? 0.6 : 0.95) * inside.z)) {
        box_walls(inside, sheet, [turn]) wall_openings();
        at = way * (inside[1 - axis] / 2 + (near ? sheet : 0));
        if (turn == 0) tag("Floor and walls", [-0.35 * width, at.y, inside.z / 2]);
    }

module exploded_floor() {
    apart([0, 0, 0]) { color("Wheat") slab(sheet, -sheet) floor_panel(); tag("Floor and walls", [-0.42 * width, -0.42 * depth, 0]); }
    apart([0, 0, -0.1 * storey]) { rubber_feet(); tag("Rubber feet", concat(feet[2], -sheet - foot / 2)); }
    apart([0, 0, 0.04 * storey]) {
        pi();
        tag("Raspberry Pi 5", concat(on_pi([52, 30]), 7));
        tag("Cooler", concat(on_pi([26, 36]), 18));
    }
    apart([0, 0, folded ? 75 : storey + 25]) {
        folded_cover();
        tag("Cover", [cover_at.x + 0.35 * cover_size.x, cover_at.y - 0.3 * cover_size.y, cover_height]);
    }
    apart([0, 0, folded ? 0 : storey + 50]) {
        lights();
        tag(folded ? "LED strip" : "USB LED strips", concat(lamp_at(lamps[folded ? 4 : 0]), inside.z - lamps[0][2]));
    }
}

module exploded_tower() {
    apart([0, 0, 12]) { color("SteelBlue") render() camera_tower(); tag("Tower", [10, -22, 2]); }
    apart([0, 0, 45]) { camera_module(); tag("Camera Module 3 Wide", [9, -6, 4]); tag("Short ribbon", [0, 19, 2.4]); }
}

module exploded_mirror() {
    apart([0, 0, 0]) {
        color("LightSkyBlue") mirror_glass();
        tag("Mirror", [-0.4 * mirror_size.x, -0.4 * mirror_size.y, mirror_size.z]);
        color("Snow") slab(9) translate(board_place) square([47, 35], center = true);
        tag("Breadboard", concat(board_place, 9));
    }
    apart([0, 0, 24]) { color([0.2, 0.2, 0.22]) slab(card) mirror_mask(); tag("Mirror's mask", [-0.42 * mirror_size.x, 0.4 * mirror_size.y, card]); }
    apart([0, 0, 1.1 * storey]) {
        color("Peru") standing_ribs();
        tag("Ribs", concat(230 * heading(ribs[3][0]), inside.z / 2));
        apart([0, 0, 75]) { hung() camera_module(); tag("Camera Module 3 Wide", [8, -10, inside.z - hanger_drop - 4]); }
        apart([0, 0, 125]) { color("SteelBlue") render() hung() camera_hanger(); tag("Hanger", [0, 20, inside.z - hanger_drop + 3]); }
    }
}

module exploded() {
    exploded_floor();
    exploded_walls();
    if (folded) exploded_mirror(); else exploded_tower();
    apart([0, 0, inside.z + (folded ? 2.05 : 2) * storey]) {
        apart([0, 0, -0.2 * storey]) {
            color("SteelBlue") for (x = [-1, 1], y = [-1, 1]) scale([-x, -y, 1]) translate([fit - width / 2, fit - depth / 2]) corner();
            tag("Corner blocks", [width / 2 - 6, 6 - depth / 2, 8]);
        }
        color([0.2, 0.2, 0.22]) slab(card) mask();
        tag("Mask", [-0.45 * width, -0.46 * depth, card]);
        apart([0, 0, 0.45 * storey]) {
            color("LightBlue", 0.45) slab(plate) plate_panel();
            tag("Plate", [outside.x / 2 + overhang, 0, plate / 2]);
            tag("Clear film", [-0.3 * width, 0.2 * depth, plate]);
        }
    }
}
