namespace StardewBench.Core;

/// <summary>The tiles that a scythe or a sword sweeps, as harness/contract/protocol/arc.ts has them.</summary>
public static class Arc
{
    public static IEnumerable<Point> Tiles(Point stand, Point faced)
    {
        (int dx, int dy) = (faced.X - stand.X, faced.Y - stand.Y);
        for (int ahead = 0; ahead <= 2; ahead++)
        {
            int width = ahead == 2 ? 1 : 2;
            for (int aside = -width; aside <= width; aside++) yield return new(stand.X + ahead * dx - aside * dy, stand.Y + ahead * dy + aside * dx);
        }
    }
}
