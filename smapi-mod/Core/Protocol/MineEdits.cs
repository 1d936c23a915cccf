namespace StardewBench.Core;

// The edits of the mines.

public sealed partial record FloorEdit
{
    internal override void Apply(IGame game)
    {
        IPlayer who = PlayerOf(game, Player);
        Point at = game.OpenFloor(Floor) ?? throw new BridgeException(ErrorCode.BadEdit, $"The mines have no floor {Floor}.");
        new PlaceEdit(Mines.NameOf(Floor), at.X, at.Y).Move(game, who);
        if (Floor > game.Farmer.Read().LowestFloor.GetValueOrDefault()) game.Editor.Apply(new LowestFloorEdit(Floor));
    }
}

public sealed partial record LowestFloorEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record StockEdit
{
    internal override void Apply(IGame game)
    {
        string location = game.Farmer.Location;
        Require(Mines.DepthOf(location) > 0, "The farmer is not on a floor of the mines.");
        long wanted = (long)Stones + Copper + (Nodes?.Count ?? 0) + (Pickups?.Count ?? 0) + Monsters.Count + (Ladder ? 1 : 0);
        List<Point> room = Sites.Pick(game, wanted);
        Require(wanted == room.Count, $"{location} has room for {room.Count} things, not {wanted}.");
        game.Editor.Apply(this, new(room));
    }
}
