// Printed parts that go inside the pod and the glass table.
include <sizes.scad>

part = "tower";

// The holes are slots, since the lens's place on the board has not been checked against a real module.
module camera_seat() difference() {
    union() {
        slab(2, -2) translate([-15, -17]) square([30, 29]);
        slab(3) for (hole = camera_holes) translate(hole) rounded([4.4, 5.4], 2);
    }
    slab(9, -3) for (hole = camera_holes) translate(hole) rounded([1.8, 3], 0.85);
}

module camera_tower() difference() {
    union() {
        up(tower) camera_seat();
        if (tower > 4) slab(tower - 2 + tiny) for (y = [-17, 10]) translate([-15, y]) square([30, 2]);
        slab(2.4) rounded([30, 54], 3);
    }
    slab(5, -1) for (screw = tower_screws) translate(screw) circle(d = m3);
}

// Bridges the notch in the table's middle rib, whose faces its cheeks grip. Drawn upside down, with its seat at z = 0.
module camera_hanger() {
    camera_seat();
    slab(hanger_size.z - tiny, -hanger_size.z) rounded([hanger_size.x, hanger_size.y], 3);
    slab(14, -1) for (x = [-1, 1], y = [-1, 1])
        translate([x * ((rib_sheet + fit) / 2 + 1.5), y * (hanger_size.y / 2 - 8)]) square([3, 14], center = true);
}

// Stuck under each corner of the plate, just inside the walls, so that it cannot slide but still lifts off.
module corner() slab(8) polygon([[0, 0], [1, 0], [0, 1]] * corner_size);

// As it sits on a seat at z = 0.
module camera_module() up(3) {
    color("ForestGreen") slab(1) translate([-12.5, -14.5]) square([25, 24]);
    color("DimGray") slab(6, 1) square(11, center = true);
    color("Orange") slab(0.4, -1) translate([-8, 9]) square([16, 14]);  // The start of the ribbon.
    color("Black") cylinder(d = 7, h = lens_rise - 3);
}

// A tall tower needs no supports if it lies on its side.
if (part == "tower" && tower > 4) rotate([0, -90, 0]) translate([15, 0, 0]) camera_tower();
else if (part == "tower") camera_tower();
else if (part == "hanger") up(hanger_size.z) camera_hanger();
else if (part == "test-piece") up(2) camera_seat();
else if (part == "corner") corner();
else unknown(part);
