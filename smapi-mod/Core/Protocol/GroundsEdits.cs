namespace StardewBench.Core;

public abstract partial record Edit
{
    private protected static IGrounds GroundsOf(IGame game) =>
        game.Grounds ?? throw new BridgeException(ErrorCode.BadEdit, "This backend has no fruit trees, landmarks or professions.");
}

public sealed partial record OrchardEdit
{
    internal override void Apply(IGame game)
    {
        Require(Location == "Farm", "Fruit trees grow only on the Farm.");
        RequireLand(game, Location, new(X, Y));
        GroundsOf(game).Apply(this);
    }
}

public sealed partial record LandmarkEdit
{
    internal override void Apply(IGame game)
    {
        Require(Name == Grounds.ArtifactSpot || Grounds.Clumps.Contains(Name), $"There is no landmark named {Name}.");
        int size = Name == Grounds.ArtifactSpot ? 1 : 2;
        for (int tile = 0; tile < size * size; tile++) RequireLand(game, Location, new(X + tile % size, Y + tile / size));
        IGrounds grounds = GroundsOf(game);
        game.Editor.Apply(new ClearEdit(Location: Location, X: X, Y: Y, Width: size, Height: size));
        grounds.Apply(this);
    }
}

public sealed partial record ProfessionEdit
{
    internal override void Apply(IGame game)
    {
        Require(Grounds.Professions.Contains(Profession), $"There is no profession named {Profession}.");
        GroundsOf(game).Apply(this);
    }
}
