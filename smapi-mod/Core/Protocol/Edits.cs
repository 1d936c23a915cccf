namespace StardewBench.Core;

// The edits of harness/contract/protocol/edits.ts. DateEdit is `date` on the wire, and so on.
// Each checks here what can be checked without the game, then hands itself to the backend.

public abstract record Edit
{
    internal abstract void Apply(IGame game);

    private protected static void Require(bool holds, string otherwise)
    {
        if (!holds) throw new BridgeException(ErrorCode.BadEdit, otherwise);
    }

    private protected static GameMap MapOf(IGame game, string location)
    {
        Require(game.MapNames.Contains(location), $"There is no map called {location}.");
        return game.ReadMap(location);
    }

    private protected static void RequireLand(IGame game, string location, Point at) =>
        Require(MapOf(game, location).GroundAt(at) is Ground.Diggable or Ground.Firm, $"{location} {at} is wall or water.");

    private protected static void RequireFree(IGame game, string location, Point at)
    {
        RequireLand(game, location, at);
        Require(game.IsFree(location, at), $"Something stands on {location} {at}.");
    }

    private protected static IPlayer PlayerOf(IGame game, string? id) =>
        game.Party.Find(id ?? Party.Farmer) ?? throw new BridgeException(ErrorCode.BadEdit, $"There is no player called {id}.");

    private protected static Villager VillagerNamed(IGame game, string name) =>
        game.AllVillagers().GetValueOrDefault(name) ?? throw new BridgeException(ErrorCode.BadEdit, $"There is no villager named {name}.");
}

public sealed record DateEdit(Season Season, [Within(1, 28)] int Day, [Within(1)] int Year) : Edit
{
    public int DaysPlayed => ((Year - 1) * 4 + (int)Season) * 28 + Day;

    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record TimeEdit([Within(600, 2550)] int Time) : Edit
{
    internal override void Apply(IGame game)
    {
        Require(Time % 10 == 0 && Time % 100 < 60, $"{Time} is not a time on the game's clock.");
        game.Editor.Apply(this);
    }
}

public sealed record WeatherEdit(Weather Weather) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record ForecastEdit(IReadOnlyList<Weather> Days) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record PlaceEdit(string Location, int X, int Y, string? Player = null) : Edit
{
    internal override void Apply(IGame game)
    {
        RequireFree(game, Location, new(X, Y));
        Move(game, PlayerOf(game, Player));
    }

    internal void Move(IGame game, IPlayer who)
    {
        if (who is Companion companion) companion.Place(Location, new(X, Y));
        else game.Editor.Apply(this);
    }
}

public sealed record MoneyEdit([Within(0)] int Money) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record StaminaEdit(double Stamina, string? Player = null) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this with { Stamina = Math.Min(Stamina, PlayerOf(game, Player).Read().MaxStamina) });
}

public sealed record WaterEdit([Within(0)] int Water) : Edit
{
    internal override void Apply(IGame game)
    {
        Can can = game.Farmer.Read().Can ?? throw new BridgeException(ErrorCode.BadEdit, "The bag holds no watering can.");
        game.Editor.Apply(new WaterEdit(Math.Min(Water, can.Capacity)));
    }
}

public sealed record LevelEdit(Skill Skill, [Within(0, 10)] int Level) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record GiveEdit(string Item, [Within(1)] int Count, string? Player = null, [Within(0, 4)] int Quality = 0) : Edit
{
    internal override void Apply(IGame game)
    {
        PlayerOf(game, Player);
        Require(Quality != 3, "There is no quality 3. Gold is 2, and iridium 4.");
        game.Editor.Apply(this);
    }
}

public sealed record TakeEdit(string Item) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record ClearEdit(string Location, int X, int Y, [Within(1)] int Width, [Within(1)] int Height) : Edit
{
    public bool Covers(Point at) => at.X >= X && (long)at.X - X < Width && at.Y >= Y && (long)at.Y - Y < Height;

    internal override void Apply(IGame game)
    {
        MapOf(game, Location);
        game.Editor.Apply(this);
    }
}

public sealed record Planting(string Seed, [Within(0)] int DaysLeft, bool Dead);

public sealed record SoilEdit(string Location, int X, int Y, bool Watered, Planting? Crop = null) : Edit
{
    internal override void Apply(IGame game)
    {
        Point at = new(X, Y);
        Require(MapOf(game, Location).GroundAt(at) == Ground.Diggable, $"{Location} {at} cannot be dug.");
        game.Editor.Apply(this);
    }
}

public enum Placeable { Weeds, Stone, Twig, Grass, Tree, Stump }

public sealed record ThingEdit(string Location, int X, int Y, Placeable Kind) : Edit
{
    internal override void Apply(IGame game)
    {
        RequireLand(game, Location, new(X, Y));
        game.Editor.Apply(this);
    }
}

public sealed record SaplingEdit(string Location, int X, int Y, [Within(0, 4)] int Stage) : Edit
{
    internal override void Apply(IGame game)
    {
        RequireLand(game, Location, new(X, Y));
        game.Editor.Apply(this);
    }
}

public sealed record Lot(string Item, [Within(1)] int Count);

public sealed record ObjectEdit(string Location, int X, int Y, string Item, IReadOnlyList<Lot> Holds) : Edit
{
    internal override void Apply(IGame game)
    {
        RequireLand(game, Location, new(X, Y));
        game.Editor.Apply(this);
    }
}

public sealed record MailEdit(string Text, [Within(0)] int Money, [Within(0, 1)] IReadOnlyList<Lot> Items) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record RecipeEdit(string Recipe) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed record FriendshipEdit(string Villager, [Within(0)] int Points) : Edit
{
    internal override void Apply(IGame game)
    {
        VillagerNamed(game, Villager);
        game.Editor.Apply(this);
    }
}

public sealed record VillagerEdit(string Villager, string Location, int X, int Y) : Edit
{
    internal override void Apply(IGame game)
    {
        Point at = new(X, Y);
        Villager now = VillagerNamed(game, Villager);
        if ((now.Location, now.X, now.Y) != (Location, X, Y)) RequireFree(game, Location, at);
        Require((game.Farmer.Location, game.Farmer.Tile) != (Location, at), $"The farmer stands on {Location} {at}.");
        game.Editor.Apply(this);
    }
}

public sealed record DialogueEdit(string Text, IReadOnlyList<string> Choices) : Edit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}
