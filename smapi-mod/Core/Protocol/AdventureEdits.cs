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
    internal override void Apply(IGame game)
    {
        string location = game.Farmer.Location;
        Require(Mines.DepthOf(location) > 0, "The farmer is not on a floor of the mines.");
        long wanted = (long)Stones + Copper + Monsters.Count + (Ladder ? 1 : 0);
        List<Point> room = Sites.Pick(game, wanted);
        Require(wanted == room.Count, $"{location} has room for {room.Count} things, not {wanted}.");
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
