// Printed parts that go inside both the pod and the glass table.
include <sizes.scad>

part = "tower";

// The lens is on the origin, and about level with the row of holes that is nearer to the ribbon.
camera_holes = [for (x = [-10.5, 10.5], y = [0, 12.5]) [x, y]];

// The holes are slots, since the lens's place on the board has not been checked against a real module.
module camera_seat() difference() {
    union() {
        slab(2, -2) translate([-15, -12]) square([30, 29]);
        slab(3) for (hole = camera_holes) translate(hole) rounded([4.4, 5.4], 2);
    }
    slab(9, -3) for (hole = camera_holes) translate(hole) rounded([1.8, 3], 0.85);
}

module camera_tower() difference() {
    union() {
        up(tower) camera_seat();
        slab(tower - 2 + tiny) for (y = [-12, 15]) translate([-15, y]) square([30, 2]);
        slab(2.4) rounded([30, 54], 3);
    }
    slab(5, -1) for (screw = tower_screws) translate(screw) circle(d = m3);
}

// Stuck under each corner of the plate, just inside the walls, so that it cannot slide but still lifts off.
module corner() slab(8) polygon([[0, 0], [24, 0], [0, 24]]);

module camera_module() up(tower + 3) {
    color("ForestGreen") slab(1) translate([-12.5, -9.5]) square([25, 24]);
    color("DimGray") slab(6, 1) square(11, center = true);
    color("Black") cylinder(d = 7, h = 9);
}

if (part == "tower") rotate([0, -90, 0]) translate([15, 0, 0]) camera_tower();  // On its side it needs no supports.
else if (part == "test-piece") up(2) camera_seat();
else if (part == "corner") corner();
else unknown(part);
