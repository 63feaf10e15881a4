// The glass table's mirror, and the ribs that stand over it. They carry the plate and the camera, and they give each
// window a cell of its own: without them, a look through one window would find another's dice in the mirror.

arch = 25;  // Over each strip, so that its light reaches the cells on both sides.
tab = 10;
notch = [hanger_size.y - 30, hanger_drop + lens_rise + 15];
mirror_top = mirror_size.z + card;

// The mirror is masked but for a patch for each window. Light enters and leaves its glass at these shares of the way.
shares = [for (glass = [0, 2 * mirror_size.z / 1.5]) (lens_z - mirror_size.z + glass) / distance];
patch_radius = window_radius * shares[1] + 1.5;
patches = [for (window = windows, share = shares) hole(window) * share];

function lamps_under(rib) =
    [for (lamp = lamps) let(at = turned(lamp_at(lamp), -rib[0])) if (abs(at.y) < 1 && at.x > rib[1] && at.x < rib[2]) [at.x, lamp[1] / 2 + 5]];
function tabs(rib) = by_hand ? [] : [for (lamp = lamps_under(rib), side = [-1, 1]) lamp[0] + side * (lamp[1] + 2 + tab / 2)];
// What is cut out of a rib, each as [its middle, half its length, its bottom, its top].
function cuts(rib) = [
    [0, min(mirror_size.x / abs(cos(rib[0])), mirror_size.y / abs(sin(rib[0]))) / 2 + 2, 0, mirror_top + 0.5],
    for (lamp = lamps_under(rib)) [lamp[0], lamp[1], 0, arch],
    if (rib[1] < 0) each [[0, notch.x / 2, inside.z - notch.y, inside.z], [0, hanger_size.y / 2 + fit, inside.z - hanger_drop, inside.z]],
];

// A look that goes in at one point of the plate and comes up at another bounces half way between them.
function rib_stops(rib, holes, from, to) = let(a = turned(from, -rib[0]), b = turned(to, -rib[0])) a.y * b.y >= 0 ? false :
    let(share = a.y / (a.y - b.y), out = a.x + share * (b.x - a.x), z = inside.z * abs(1 - 2 * share))
    out >= rib[1] && out <= rib[2] && ![for (h = holes) if (abs(out - h[0]) < h[1] && z >= h[2] && z <= h[3]) h];
function spots(window) =
    [for (ring = [[0, 360], [0.5, 90], [1, 30]], a = [0 : ring[1] : 359]) hole(window) + ring[0] * window_radius * heading(a)];
function leaks() = let(all = [for (window = windows) spots(window)], holes = [for (rib = ribs) cuts(rib)]) [
    for (m = [0 : len(all) - 1], n = [0 : len(all) - 1]) if (m < n) for (from = all[m], to = all[n])
        if (min([for (patch = patches) norm((from + to) / 2 - patch)]) < patch_radius)
        if (![for (r = [0 : 1 : len(ribs) - 1]) if (rib_stops(ribs[r], holes[r], from, to)) r]) [from, to],
];

// From above, the light of a window fills a wedge that starts at the lens. This is how far a rib's near end keeps out of it.
function rib_gap(rib, window) =
    let(off = abs(bearing(turned(window, -rib[0]))) - asin(window_radius / norm(hole(window))))
    sin(min(off, 90)) * (rib[1] < 0 ? notch.x / 2 : rib[1]) - rib_sheet / 2;
// How far into a window a look from straight above can come up again, after going in at its edge.
own_glance = max([for (window = windows) 2 * (patch_radius + window_radius - norm(hole(window)) * (1 - shares[1]))]);

if (folded) {
    for (patch = patches, axis = [0, 1])
        assert(abs(patch[axis]) + patch_radius <= mirror_size[axis] / 2, "the mirror is too small to show every window");
    for (rib = ribs, window = windows) assert(rib_gap(rib, window) >= 1, "a rib hides part of a window from the camera");
    assert(!leaks(), "one window can be seen from another, in the mirror");
    assert(own_glance - cup_wall < die / 2, "the mirror shows half of a die to a look from straight above its cup");
    echo(own_glance = own_glance);
}

module rib_panel(rib) {
    difference() {
        translate([rib[1], 0]) square([rib[2] - rib[1], inside.z]);
        for (cut = cuts(rib)) translate([cut[0] - cut[1], cut[2] - tiny]) square([2 * cut[1], cut[3] - cut[2] + 2 * tiny]);
    }
    for (out = tabs(rib)) translate([out - tab / 2, -sheet]) square([tab, sheet + tiny]);
}

module rib_slots() for (rib = ribs, out = tabs(rib)) rotate(rib[0]) translate([out, 0]) square([tab, rib_sheet], center = true);

module standing_ribs(shrink = 0) for (rib = ribs) rotate([90, 0, rib[0]])
    slab(rib_sheet - 2 * shrink, shrink - rib_sheet / 2) offset(delta = -shrink) rib_panel(rib);

module mirror_mask() difference() {
    square([mirror_size.x, mirror_size.y], center = true);
    for (window = windows) hull() for (share = shares) translate(hole(window) * share) circle(patch_radius);
}

module mirror_glass() slab(mirror_size.z) square([mirror_size.x, mirror_size.y], center = true);
module hung() up(inside.z - hanger_drop) rotate([0, 180, 0]) children();
