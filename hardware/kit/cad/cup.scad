// The clear cup: an opaque sleeve on a flat acrylic floor, and a lid whose cheeks shield the dice while its owner peeks.
include <sizes.scad>
use <props.scad>

part = "assembly";

knuckle = 4;
hinge = [0, sleeve_radius + knuckle + fit, sleeve_height - knuckle + wall];
half_lid = sleeve_radius + fit + wall;
reach = hinge.y + sleeve_radius;

assert(jar_height >= 3 * die, "the dice have no room to tumble");
assert(floor_radius >= 2.2 * die, "five dice would often land on one another");

module along_hinge(from, to) translate([from, hinge.y, hinge.z]) rotate([90, 0, 90]) slab(to - from) children();

module sleeve() difference() {
    union() {
        cylinder(r = sleeve_radius, h = sleeve_height);
        cylinder(r = brim_radius, h = 2);
        // Sloped underneath, to print without supports, and cut level to let the lid lie flat.
        intersection() {
            along_hinge(-6, 6) hull() {
                circle(knuckle - wall + 1);
                translate([-knuckle - fit - wall, -12]) square([tiny, 12 + knuckle - wall]);
            }
            cylinder(r = 2 * sleeve_radius, h = sleeve_height);
        }
    }
    up(ledge) cylinder(d = jar_diameter + 2 * fit, h = sleeve_height);
    up(-1) cylinder(r = floor_radius, h = sleeve_height);
    along_hinge(-20, 20) circle(d = 2.2);
}

module lid() difference() {
    union() {
        slab(wall, sleeve_height) translate([-half_lid, -sleeve_radius]) square([2 * half_lid, reach]);
        for (side = [0, 1]) mirror([side, 0, 0]) {
            along_hinge(6 + fit, 11) circle(knuckle - tiny);
            along_hinge(half_lid - wall, half_lid) polygon([
                [0, knuckle], [-reach, knuckle],
                for (a = [0 : 3 : peek]) [-reach * cos(a), -min(reach * sin(a), hinge.z - 5)],  // Clear of the table.
                [0, -knuckle],
            ]);
        }
    }
    along_hinge(-20, 20) circle(d = 2.2);
    // Room for the sleeve's knuckle when the lid is thrown right back.
    along_hinge(-6 - fit, 6 + fit) translate([-knuckle, -2 * knuckle]) square(4 * knuckle);
}

// Optional, on a pod that takes only clear cups. It is stuck behind the window, and a cup is slid up to it.
module stop() rotate(30) rotate_extrude(angle = 120) translate([brim_radius + fit, 0]) polygon([[0, 0], [6, 0], [4, 4], [0, 4]]);

module cup(open = 0, lift = 0) {
    color("SlateGray") render() sleeve();
    color("IndianRed") up(1.5 * lift) translate(hinge) rotate([-open, 0, 0]) translate(-hinge) render() lid();
    up(ledge + jar_wall + lift) five_dice();
    color("LightBlue") slab(jar_wall, ledge + lift) circle(d = jar_diameter);
}

if (part == "sleeve") sleeve();
else if (part == "lid") up(sleeve_height + wall) rotate([180, 0, 0]) lid();
else if (part == "stop") stop();
else if (part == "floor") offset(kerf / 2) circle(d = jar_diameter);
else if (part == "clash") for (open = [0 : 20 : 100])
    intersection() { sleeve(); up(tiny) translate(hinge) rotate([-open, 0, 0]) translate(-hinge) lid(); }
else if (part == "assembly") { cup(0, 72); translate([140, 0, 0]) cup(peek); translate([280, 0, 0]) cup(100); }
else unknown(part);
