// Who sees the dice under a tilted cup, by casting rays. The including file sets windows, and height: the plate's top.
// Points are measured from the middle of the cup's mouth, with its owner towards +x and both hands cupped round it.

// The worst places for a die: against the wall all the way round, and in the middle. Each is [x, y, turn].
function places(mouth) = let(out = sqrt(pow(mouth / 2, 2) - pow(die / 2, 2)) - die / 2)
    [[0, 0, 0], for (a = [0 : 45 : 315]) [out * cos(a), out * sin(a), a]];
// The outer edges of the corner pips, on these faces of a die in each of those places. Each is [point, the way it faces].
// A face is the way out of it, and two ways along it.
top_face = [[0, 0, 1], [1, 0, 0], [0, 1, 0]];
side_faces = [for (a = [0 : 90 : 270]) [concat(heading(a), 0), concat(heading(a + 90), 0), [0, 0, 1]]];
function spun(v, angle) = concat(turned(v, angle), v.z);
function pips_on(faces, mouth) = [
    for (place = places(mouth), face = faces, u = [-0.75, 0.75], v = [-0.75, 0.75])
        [[place.x, place.y, die / 2] + spun([1, u, v] * face, place[2]) * die / 2, spun(face[0], place[2])],
];

// The same point as the tilted cup has it, with the mouth at z = 0.
function in_cup(p, rim) = let(q = turned([p.x + rim, p.z], -tilt)) [q[0] - rim, p.y, q[1]];

function cup_hides(point, eye, mouth) =
    let(rim = mouth / 2 + cup_wall, p = in_cup(point, rim), d = in_cup(eye, rim) - p)
    let(a = d.x * d.x + d.y * d.y, b = p.x * d.x + p.y * d.y, root = b * b - a * (p.x * p.x + p.y * p.y - rim * rim))
    root <= 0 ? false : let(
        ends = [-p.z / d.z, (cup_height - p.z) / d.z],
        enters = max(0, (-b - sqrt(root)) / a, min(ends)),
        leaves = min((-b + sqrt(root)) / a, max(ends)),
        exit = p + leaves * d
    ) enters < leaves && !(enters == 0 && exit.z < tiny && norm([exit.x, exit.y]) <= mouth / 2);

// The hands make a wall on each side and behind, which is open only towards the owner and above.
function hand_hides(point, eye, mouth) =
    let(rim = mouth / 2 + cup_wall, back = -rim - fingertips, d = eye - point)
    let(at = point + d * min((rim - sign(d.y) * point.y) / abs(d.y), d.x < 0 ? (back - point.x) / d.x : 1))
    at.x <= back + hand_size.x && at.z <= hand_size.z;

function eyes(at) = [for (z = eye_heights) [at.x, at.y, z - height]];
function bearing(window) = atan2(window.y, window.x);
// Where the other players are: each facing a window of their own, or five more round a pod.
function others(window) = len(windows) == 1 ? [for (a = [60 : 60 : 300]) shoulders * heading(a)] : [
    for (other = windows) if (other != window)
        turned(other + seat_reach * heading(bearing(other)) - window, -bearing(window)),
];

// Each is [a pip, the owner's eye, the cup's mouth].
looks = [for (mouth = cup_mouths, eye = eyes([seat_reach, 0]), pip = pips_on([top_face], mouth)) [pip[0], eye, mouth]];
look = min([for (ray = looks) let(d = ray[1] - ray[0]) atan2(d.z, norm([d.x, d.y]))]);
function hidden_pips() = [for (ray = looks) if (cup_hides(ray[0], ray[1], ray[2])) ray];
// A pip on a side counts too, since it rules two values out.
function seen_pips() = [
    for (mouth = cup_mouths) let(pips = pips_on(concat([top_face], side_faces), mouth))
        for (window = windows, seat = others(window), eye = eyes(seat), pip = pips) if ((eye - pip[0]) * pip[1] > 0)
            if (!hand_hides(pip[0], eye, mouth) && !cup_hides(pip[0], eye, mouth)) [pip[0], eye, mouth],
];
hand_room = min([999, for (a = windows, b = windows) if (a != b) norm(a - b)]) - max(cup_mouths) - 2 * cup_wall;
// Everybody peeks at once, and the cups then lean towards the middle. This is how far one reaches along a bearing.
function leans_to(window, way) = let(rim = max(cup_mouths) / 2 + cup_wall, off = way - bearing(window))
    window * heading(way) + rim * norm([cos(tilt) * cos(off), sin(off)])
    + max([for (along = [0, cup_height]) (rim * cos(tilt) - rim - along * sin(tilt)) * cos(off)]);
function lean_gap(a, b) = max([for (way = [0 : 5 : 355]) -leans_to(a, way) - leans_to(b, way + 180)]);

assert(look >= least_look, "the plate is too high for a seated owner to read the tops of the dice: lower it");
assert(!hidden_pips(), "the tilted cup hides a die from its owner");
assert(hand_room >= 2 * hand_size.y, "there is no room for two hands between the cups: move the windows apart");
for (a = windows, b = windows) if (a != b) assert(lean_gap(a, b) >= 0, "two tilted cups knock together: move the windows out");
assert(!seen_pips(), "a neighbour sees a die under a tilted cup");
assert(glance - cup_wall < die / 2, "the reflection inside so thick a plate shows half of a die under a cup");
echo(height = height, look = look, hand_room = hand_room);
