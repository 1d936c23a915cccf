namespace StardewBench.TestHost;

/// <summary>The fake world's counters, scrolls, desk and board, each in a bare room at the game's own tile.</summary>
internal static class FakeTown
{
    public static readonly Site Board = new("Town", 42, 56);
    public static readonly Site Desk = new("ArchaeologyHouse", 3, 9);

    /// <summary>By room, its scroll, and how many bundles must be done before that appears.</summary>
    public static readonly Dictionary<string, (Site Scroll, int After)> Rooms = new()
    {
        ["Crafts Room"] = (new("CommunityCenter", 14, 23), 0),
        ["Pantry"] = (new("CommunityCenter", 14, 5), 1),
        ["Vault"] = (new("CommunityCenter", 55, 6), 4),
    };

    public static readonly Dictionary<string, GameMap> Maps = new()
    {
        ["Blacksmith"] = Shop(new(3, 14)),
        ["ScienceHouse"] = Shop(new(8, 19)),
        ["AnimalShop"] = Shop(new(12, 15)),
        [Desk.Location] = Room(8, 14, new Point(Desk.X, Desk.Y)),
        ["Greenhouse"] = Room(20, 24),
        ["CommunityCenter"] = Room(58, 26, Rooms.Values.Select(room => new Point(room.Scroll.X, room.Scroll.Y)).ToArray()),
        ["BusStop"] = Room(44, 26, Minecarts.Carts["BusStop"]) with { Outdoors = true, Exits = new Exit[] { new(ExitKind.Walk, 44, 23, Board.Location, 0, 54, null) } },
        [Board.Location] = Room(108, 84, new(30, 55), new(Board.X, Board.Y), Minecarts.Carts["Town"]) with { Outdoors = true },
    };

    private static GameMap Shop(Point counter) =>
        Room(counter.X + 3, counter.Y + 4, counter) with { Spots = new Spot[] { new(SpotKind.Counter, counter.X, counter.Y) } };

    private static GameMap Room(int width, int height, params Point[] walls) => new(
        FakeData.Paint(width, height, walls.Select(at => (Ground.Wall, at.X, at.Y, at.X, at.Y)).Prepend((Ground.Firm, 0, 0, width - 1, height - 1)).ToArray()),
        Outdoors: false,
        Array.Empty<Exit>(),
        Array.Empty<Spot>());
}
