namespace StardewBench.Core;

public sealed partial record OrchardEdit
{
    internal override void Apply(IGame game)
    {
        Require(Location is "Farm" or "Greenhouse", "Fruit trees and tea grow only on the Farm and in its greenhouse.");
        RequireLand(game, Location, new(X, Y));
        game.Grounds.Apply(this);
    }
}

public sealed partial record LandmarkEdit
{
    internal override void Apply(IGame game)
    {
        Require(Name == Grounds.ArtifactSpot || Grounds.Clumps.Contains(Name), $"There is no landmark named {Name}.");
        int size = Name == Grounds.ArtifactSpot ? 1 : 2;
        for (int tile = 0; tile < size * size; tile++) RequireLand(game, Location, new(X + tile % size, Y + tile / size));
        game.Editor.Apply(new ClearEdit(Location: Location, X: X, Y: Y, Width: size, Height: size));
        game.Grounds.Apply(this);
    }
}

public sealed partial record ProfessionEdit
{
    internal override void Apply(IGame game)
    {
        Require(Grounds.Professions.Contains(Profession), $"There is no profession named {Profession}.");
        game.Grounds.Apply(this);
    }
}
