namespace StardewBench.Core;

// The edits for companions, the mines and free play.

public sealed record FloorEdit([Within(1)] int Floor, string? Player = null) : Edit
{
    internal override void Apply(IGame game)
    {
        IPlayer who = PlayerOf(game, Player);
        Point at = game.OpenFloor(Floor) ?? throw new BridgeException(ErrorCode.BadEdit, $"The mines have no floor {Floor}.");
        new PlaceEdit(Mines.NameOf(Floor), at.X, at.Y).Move(game, who);
    }
}

public sealed record HealthEdit([Within(1)] int Health, string? Player = null) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this with { Health = Math.Min(Health, PlayerOf(game, Player).Read().MaxHealth) });
}

public sealed record SummonEdit : Edit
{
    internal override void Apply(IGame game) => game.Party.Summon();
}

public sealed record StockEdit([Within(0)] int Stones, [Within(0)] int Copper, IReadOnlyList<string> Monsters, bool Ladder) : Edit
{
    private const int Clearing = 3;

    internal override void Apply(IGame game)
    {
        (string location, Point start) = (game.Farmer.Location, game.Farmer.Tile);
        Require(Mines.DepthOf(location) > 0, "The farmer is not on a floor of the mines.");
        GameMap map = game.ReadMap(location);
        bool WillBeOpen(Point at) =>
            map.GroundAt(at) is Ground.Diggable or Ground.Firm
            && game.ReadTile(location, at) is not { Blocked: true, Thing.Kind: not (ThingKind.Stone or ThingKind.Ladder) };
        // With open ground on all eight sides of each, no choice of these can close a way.
        var dice = new Random(game.ReadWorld().DaysPlayed);
        List<Point> room = Lookups.Ways(start, int.MaxValue, WillBeOpen).Select(way => way[^1])
            .Where(at => at.X % 2 == 0 && at.Y % 2 == 0 && !at.IsWithin(Clearing, start) && at.Around().All(WillBeOpen))
            .Where(at => game.ReadTile(location, at) is null or { Thing.Kind: ThingKind.Stone or ThingKind.Ladder })
            .OrderBy(_ => dice.Next())
            .ToList();
        long wanted = (long)Stones + Copper + Monsters.Count + (Ladder ? 1 : 0);
        Require(wanted <= room.Count, $"{location} has room for {room.Count} things, not {wanted}.");
        game.Editor.Apply(this, new(room));
    }
}

public enum Work { Water, Harvest, Clear, Hoe }

public sealed record ShortcutEdit(string Location, int X, int Y, Work Work) : Edit
{
    internal override void Apply(IGame game)
    {
        Point at = new(X, Y);
        char ground = MapOf(game, Location).GroundAt(at);
        bool applies = (Work, game.ReadTile(Location, at)) switch
        {
            (Work.Water, { Soil: not null }) or (Work.Harvest, { Crop.Ripe: true }) => true,
            (Work.Clear, { Thing.Kind: ThingKind.Weeds or ThingKind.Stone or ThingKind.Twig }) => true,
            (Work.Hoe, null) => ground == Ground.Diggable,
            _ => false,
        };
        if (applies) game.Editor.Apply(this);
    }
}
