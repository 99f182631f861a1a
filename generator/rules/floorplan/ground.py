"""Areas of ground, each held as one whole number with a bit for every square foot of the frame.

A shift and an `&` then test every position at once, so finding a place takes no trial and error.
"""

from collections.abc import Callable, Iterable

from generator.rules.floorplan.shapes import FRAME, Box, Point, Polygon, edges

Ground = int
_LEFT, _TOP = FRAME.left, FRAME.top
_COLUMNS, _ROWS = FRAME.width // 2, FRAME.height // 2
_STRIDE = _COLUMNS + 1  # the spare bit is never set, so nothing runs on from one row into the next
_ROW_BYTES = _STRIDE // 8
_WHOLE_ROW = (1 << _COLUMNS) - 1
_FIRST_COLUMN = ((1 << _ROWS * _STRIDE) - 1) // ((1 << _STRIDE) - 1)
EVERYWHERE = _FIRST_COLUMN * _WHOLE_ROW


def patch(box: Box) -> Ground:
    """Every square foot that a box touches."""
    left, top = (box[0] - _LEFT) >> 1, (box[1] - _TOP) >> 1
    right, bottom = (box[2] - _LEFT + 1) >> 1, (box[3] - _TOP + 1) >> 1
    if not (0 <= left < right <= _COLUMNS and 0 <= top < bottom <= _ROWS):
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, _COLUMNS), min(bottom, _ROWS)
        if right <= left or bottom <= top:
            return 0
    column = _FIRST_COLUMN >> (_ROWS - bottom + top) * _STRIDE
    return ((column << right) - (column << left)) << top * _STRIDE


def patches(boxes: Iterable[Box]) -> Ground:
    ground = 0
    for box in boxes:
        ground |= patch(box)
    return ground


def filled(polygon: Polygon) -> Ground:
    """Every square foot whose middle is in a polygon. Each edge turns over all that is to its right."""
    ground = 0
    for start, end in edges(polygon):
        (x, y), (to_x, to_y) = (start, end) if start[1] < end[1] else (end, start)
        first, last = (y - _TOP) // 2, (to_y - _TOP) // 2
        if x == to_x:
            ground ^= patch(Box(x, _TOP + 2 * first, FRAME.right, _TOP + 2 * last))
            continue
        rows = 0
        for row in range(last - 1, first - 1, -1):
            crossing = x + (to_x - x) * (_TOP + 2 * row + 1 - y) // (to_y - y)
            column = (crossing - _LEFT) // 2
            rows = rows << _STRIDE | _WHOLE_ROW >> column << column
        ground ^= rows << first * _STRIDE
    return ground


def bit(point: Point) -> Ground:
    return 1 << (point[1] - _TOP) // 2 * _STRIDE + (point[0] - _LEFT) // 2


def finder(grounds: list[Ground]) -> Callable[[int, int], int]:
    """A quick way to tell which of several grounds a point is on: its index, or −1 for none."""
    size = _ROWS * _ROW_BYTES
    anywhere, each = sum(grounds).to_bytes(size, "little"), [own.to_bytes(size, "little") for own in grounds]

    def find(x: int, y: int) -> int:
        place = (y - _TOP) // 2 * _STRIDE + (x - _LEFT) // 2
        byte, flag = place >> 3, 1 << (place & 7)
        if anywhere[byte] & flag:
            for index, own in enumerate(each):
                if own[byte] & flag:
                    return index
        return -1

    return find


def moved(ground: Ground, across: int, down: int) -> Ground:
    shift = down // 2 * _STRIDE + across // 2
    return ground << shift if shift >= 0 else ground >> -shift


def corners_for(ground: Ground, width: int, height: int) -> Ground:
    """Where the top left corner of a box can be, with all of the box on the ground."""
    for size, shift in (width, 1), (height, _STRIDE):
        done, wanted = 1, (size + 1) // 2
        while done < wanted and ground:
            step = done if 2 * done <= wanted else wanted - done
            ground &= ground >> step * shift
            done += step
    return ground


def shrunk(ground: Ground, by: int) -> Ground:
    return moved(corners_for(ground, 2 * by + 2, 2 * by + 2), by, by)


def grown(ground: Ground, by: int) -> Ground:
    for _ in range(by // 2):
        ground = (ground | ground << 1 | ground >> 1) & EVERYWHERE
        ground = (ground | ground << _STRIDE | ground >> _STRIDE) & EVERYWHERE
    return ground


def last(ground: Ground) -> Point:
    row, column = divmod(ground.bit_length() - 1, _STRIDE)
    return _LEFT + 2 * column, _TOP + 2 * row


def nearest(ground: Ground, to: Point) -> Point:
    """The top left corner of the nearest square foot. There must be one."""
    column, wanted = min(max((to[0] - _LEFT) // 2, 0), _COLUMNS - 1), (to[1] - _TOP) // 2
    first, final = ((ground & -ground).bit_length() - 1) // _STRIDE, (ground.bit_length() - 1) // _STRIDE
    start, leftwards = min(max(wanted, first), final), (1 << column) - 1
    data = ground.to_bytes(_ROWS * _ROW_BYTES, "little")
    least, found = 1 << 20, (0, 0)
    for rows in range(start, final + 1), range(start - 1, first - 1, -1):
        before = b""
        for row in rows:
            down = (row - wanted) * (row - wanted)
            if down >= least:
                break
            line = data[row * _ROW_BYTES : (row + 1) * _ROW_BYTES]
            if line == before:  # the same again, but further off
                continue
            before, bits = line, int.from_bytes(line, "little")
            left, right = bits & leftwards, bits >> column
            if right and down + (away := (right & -right).bit_length() - 1) * away < least:
                least, found = down + away * away, (column + away, row)
            if left and down + (away := column + 1 - left.bit_length()) * away < least:
                least, found = down + away * away, (column - away, row)
    return _LEFT + 2 * found[0], _TOP + 2 * found[1]


def extent(ground: Ground) -> Box:
    top, bottom = ((ground & -ground).bit_length() - 1) // _STRIDE, (ground.bit_length() - 1) // _STRIDE + 1
    for rows in 64, 32, 16, 8, 4, 2, 1:
        ground |= ground >> rows * _STRIDE
    row = ground & _WHOLE_ROW
    left, right = (row & -row).bit_length() - 1, row.bit_length()
    return Box(_LEFT + 2 * left, _TOP + 2 * top, _LEFT + 2 * right, _TOP + 2 * bottom)


def flooded(ground: Ground, start: Ground) -> Ground:
    """All of the ground that can be walked to from `start`."""
    leaps = []  # each length of straight run, with the places where one begins
    for shift in 1, _STRIDE:
        runs = ground & ground >> shift
        while runs:
            leaps.append((shift, runs))
            runs &= runs >> shift
            shift *= 2
    reached, before = start & ground, 0
    while reached != before:
        before = reached
        for shift, runs in leaps:
            reached |= (reached & runs) << shift | reached >> shift & runs
    return reached
