namespace StardewBench.Core;

/// <summary>In the order of a player's facing.</summary>
public enum Direction { Up, Right, Down, Left }

/// <summary>A tile, or a pixel where a name says so.</summary>
public readonly record struct Point(int X, int Y)
{
    public const int TilePixels = 64;

    public Point CentrePixel() => new(X * TilePixels + TilePixels / 2, Y * TilePixels + TilePixels / 2);

    public Point TileOfPixel() => new((int)Math.Floor(X / (double)TilePixels), (int)Math.Floor(Y / (double)TilePixels));

    /// <summary>Diagonals count as one.</summary>
    public bool IsWithin(int tiles, Point other) => Math.Max(Math.Abs(other.X - X), Math.Abs(other.Y - Y)) <= tiles;

    /// <summary>This tile and the eight around it.</summary>
    public IEnumerable<Point> Around()
    {
        for (int index = 0; index < 9; index++) yield return new(X + index % 3 - 1, Y + index / 3 - 1);
    }

    public Point Step(Direction direction, int by = 1) => direction switch
    {
        Direction.Up => new(X, Y - by),
        Direction.Right => new(X + by, Y),
        Direction.Down => new(X, Y + by),
        _ => new(X - by, Y),
    };

    /// <summary>Null unless the tile is directly above, below or beside this one.</summary>
    public Direction? DirectionTo(Point other) => (other.X - X, other.Y - Y) switch
    {
        (0, -1) => Direction.Up,
        (1, 0) => Direction.Right,
        (0, 1) => Direction.Down,
        (-1, 0) => Direction.Left,
        _ => null,
    };

    /// <summary>The key of a tile on the wire.</summary>
    public override string ToString() => FormattableString.Invariant($"{X},{Y}");
}
