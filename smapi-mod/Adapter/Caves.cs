using System.Runtime.CompilerServices;
using StardewValley.Locations;
using StardewValley.Monsters;
using GameMonster = StardewValley.Monsters.Monster;

namespace StardewBench.Adapter;

/// <summary>The mines' ladders and monsters.</summary>
internal static class Caves
{
    /// <summary>Where the way up comes out in the entrance.</summary>
    public static readonly Point Top = new(23, 8);

    // Ladders are tiles of the map, not objects.
    private const string Layer = "Buildings";
    private const int LadderDown = 173;
    private const int LadderUp = 115;

    private static readonly ConditionalWeakTable<GameMonster, string> Ids = new();
    private static int seen;

    public static IEnumerable<GameMonster> MonstersOn(GameLocation location) => location.characters.OfType<GameMonster>().Where(monster => monster.Health > 0);

    public static Dictionary<string, Core.Monster> ReadMonsters(GameLocation location) => MonstersOn(location).ToDictionary(
        monster => Ids.GetValue(monster, _ => $"{++seen}"),
        monster => new Core.Monster(monster.Name, location.MapName(), monster.TilePoint.X, monster.TilePoint.Y, monster.Health, monster.MaxHealth)
        {
            Shielded = monster.IsInvisible || monster.isInvincible(),
        });

    public static bool IsWayUp(GameLocation location, Point at) => location is MineShaft && location.getTileIndexAt(at.X, at.Y, Layer) == LadderUp;

    /// <summary>The entrance also has a way to the quarry's mine, whose action names a floor.</summary>
    public static bool IsLadder(GameLocation location, Point at) => location switch
    {
        MineShaft => location.getTileIndexAt(at.X, at.Y, Layer) == LadderDown,
        Mine => location.doesTileHaveProperty(at.X, at.Y, "Action", Layer) is "Mine" or "NextMineLevel",
        _ => false,
    };

    public static IEnumerable<Point> Ladders(GameLocation location) => location is not (MineShaft or Mine)
        ? Array.Empty<Point>()
        : from x in Enumerable.Range(0, location.Map.Layers[0].LayerWidth)
          from y in Enumerable.Range(0, location.Map.Layers[0].LayerHeight)
          where IsLadder(location, new(x, y))
          select new Point(x, y);

    public static Point? Open(int floor) =>
        floor <= MineShaft.bottomOfMineLevel ? MineShaft.GetMine(MineShaft.GetLevelName(floor)).tileBeneathLadder.ToCore() : null;

    public static void Stock(MineShaft floor, StockEdit edit, Queue<Point> room)
    {
        // Made first, so that an unknown name leaves the floor as it was.
        var monsters = edit.Monsters.Select(name => Hatch(name, room.Dequeue().ToVector() * Game1.tileSize, floor)).ToList();
        floor.characters.RemoveWhere(character => character is GameMonster);
        foreach (var stone in floor.objects.Pairs.Where(pair => pair.Value.IsBreakableStone()).ToList()) floor.objects.Remove(stone.Key);
        foreach (Point ladder in Ladders(floor).ToList()) floor.removeTile(ladder.X, ladder.Y, Layer);

        monsters.ForEach(floor.addCharacter);
        if (monsters.Any(monster => monster is Duggy)) Soften(floor);
        foreach ((string id, int hits) in Enumerable.Repeat(("32", 1), edit.Stones).Concat(Enumerable.Repeat(("751", 3), edit.Copper)))
        {
            floor.objects.Add(room.Dequeue().ToVector(), new GameObject(id, 1) { MinutesUntilReady = hits });
        }
        floor.stonesLeftOnThisLevel = edit.Stones + edit.Copper;
        floor.ladderHasSpawned = edit.Ladder;
        // No stone hides the ladder on a floor that the day has made infested.
        floor.isMonsterArea = floor.isSlimeArea = false;
        if (edit.Ladder) floor.setMapTile(room.Peek().X, room.Peek().Y, LadderDown, Layer, "mine");
    }

    /// <summary>A Duggy comes up only under a player on a kind of tile that can be dug, and cannot be hit until it has.</summary>
    private static void Soften(MineShaft floor)
    {
        foreach (xTile.Tiles.Tile? tile in floor.Map.GetLayer("Back").Tiles.Array) tile?.TileIndexProperties.TryAdd("Diggable", "T");
    }

    /// <summary>Each of its plain kind. Half of the mines' own slimes are stronger, and many crabs hide until a pickaxe hits them.</summary>
    private static GameMonster Hatch(string name, Vector2 pixel, MineShaft floor) => name switch
    {
        "Green Slime" => new GreenSlime(pixel),
        "Bug" => new Bug(pixel, Game1.random.Next(4), floor),
        "Duggy" => new Duggy(pixel),
        "Rock Crab" => new RockCrab(pixel) { waiter = false },
        _ => throw new BridgeException(ErrorCode.BadEdit, $"There is no monster called {name} to stock. There are Green Slime, Bug, Duggy and Rock Crab."),
    };
}
