using System.Runtime.CompilerServices;
using StardewValley.Locations;
using StardewValley.Monsters;
using StardewValley.Objects;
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
    private const int Lift = 112;

    private static readonly ConditionalWeakTable<GameMonster, string> Ids = new();
    private static int seen;

    public static IEnumerable<GameMonster> MonstersOn(GameLocation location) => location.characters.OfType<GameMonster>().Where(monster => monster.Health > 0);

    public static Dictionary<string, Core.Monster> ReadMonsters(GameLocation location) => MonstersOn(location).ToDictionary(
        monster => Ids.GetValue(monster, _ => $"{++seen}"),
        monster => new Core.Monster(Beasts.NameOf(monster), location.MapName(), monster.TilePoint.X, monster.TilePoint.Y, monster.Health, monster.MaxHealth)
        {
            Shielded = monster.IsInvisible || monster.isInvincible(),
        });

    public static bool IsWayUp(GameLocation location, Point at) => location is MineShaft && location.getTileIndexAt(at.X, at.Y, Layer) == LadderUp;

    public static bool IsLift(GameLocation location, Point at) => location switch
    {
        MineShaft => location.getTileIndexAt(at.X, at.Y, Layer) == Lift,
        Mine => location.doesTileHaveProperty(at.X, at.Y, "Action", Layer) is "MineElevator",
        _ => false,
    };

    /// <summary>A floor's chest is each player's own, and so lies over the map's objects.</summary>
    public static Chest? ChestAt(GameLocation location, Point at) =>
        location is MineShaft && location.overlayObjects.TryGetValue(at.ToVector(), out GameObject? item) ? item as Chest : null;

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
        var monsters = edit.Monsters.Select(name => Beasts.Hatch(name, room.Dequeue().ToVector() * Game1.tileSize, floor)).ToList();
        var stones = Enumerable.Range(0, edit.Stones).Select(_ => Nodes.Plain(floor.mineLevel))
            .Concat(Enumerable.Repeat("Copper Node", edit.Copper).Concat(edit.Nodes ?? Array.Empty<string>()).Select(Nodes.Make))
            .ToList();
        var pickups = (edit.Pickups ?? Array.Empty<string>()).Select(Pickup).ToList();
        floor.characters.RemoveWhere(character => character is GameMonster);
        foreach (var stone in floor.objects.Pairs.Where(pair => pair.Value.IsBreakableStone() || pair.Value.IsSpawnedObject).ToList()) floor.objects.Remove(stone.Key);
        foreach (Point ladder in Ladders(floor).ToList()) floor.removeTile(ladder.X, ladder.Y, Layer);

        monsters.ForEach(floor.addCharacter);
        if (monsters.Any(monster => monster is Duggy)) Soften(floor);
        foreach (GameObject thing in stones.Concat(pickups)) floor.objects.Add(room.Dequeue().ToVector(), thing);
        floor.stonesLeftOnThisLevel = stones.Count;
        floor.ladderHasSpawned = edit.Ladder;
        // No stone hides the ladder on a floor that the day has made infested.
        floor.isMonsterArea = floor.isSlimeArea = false;
        if (edit.Ladder) floor.setMapTile(room.Peek().X, room.Peek().Y, LadderDown, Layer, "mine");
    }

    private static GameObject Pickup(string id)
    {
        if (ItemRegistry.Create(id, allowNull: true) is not GameObject item) throw new BridgeException(ErrorCode.BadEdit, $"{id} cannot lie on a floor.");
        item.IsSpawnedObject = true;
        return item;
    }

    /// <summary>A Duggy comes up only under a player on a kind of tile that can be dug, and cannot be hit until it has.</summary>
    private static void Soften(MineShaft floor)
    {
        foreach (xTile.Tiles.Tile? tile in floor.Map.GetLayer("Back").Tiles.Array) tile?.TileIndexProperties.TryAdd("Diggable", "T");
    }
}
