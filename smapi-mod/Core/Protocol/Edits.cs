namespace StardewBench.Core;

// What each edit does. Its fields are in Generated/Edits.g.cs, where DateEdit is `date` on the wire, and so on.
// Each checks here what can be checked without the game, then hands itself to the backend.

public abstract partial record Edit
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

public sealed partial record FarmEdit
{
    internal override void Apply(IGame game) =>
        Require(game.FarmType == Farm, "This farm is of another type. Only a new game can be given a type.");
}

public sealed partial record ValleyEdit
{
    internal override void Apply(IGame game) => Require(false, "An unknown valley exists only in the simulator.");
}

public sealed partial record DateEdit
{
    public int DaysPlayed => ((Year - 1) * 4 + (int)Season) * 28 + Day;

    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record TimeEdit
{
    internal override void Apply(IGame game)
    {
        Require(Time % 10 == 0 && Time % 100 < 60, $"{Time} is not a time on the game's clock.");
        game.Editor.Apply(this);
    }
}

public sealed partial record WeatherEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record ForecastEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record PlaceEdit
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

public sealed partial record MoneyEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record StaminaEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this with { Stamina = Math.Min(Stamina, PlayerOf(game, Player).Read().MaxStamina) });
}

public sealed partial record WaterEdit
{
    internal override void Apply(IGame game)
    {
        Can can = game.Farmer.Read().Can ?? throw new BridgeException(ErrorCode.BadEdit, "The bag holds no watering can.");
        game.Editor.Apply(new WaterEdit(Math.Min(Water, can.Capacity)));
    }
}

public sealed partial record LevelEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record GiveEdit
{
    internal override void Apply(IGame game)
    {
        PlayerOf(game, Player);
        Require(Quality != 3, "There is no quality 3. Gold is 2, and iridium 4.");
        game.Editor.Apply(this);
    }
}

public sealed partial record TakeEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record ClearEdit
{
    public bool Covers(Point at) => at.X >= X && (long)at.X - X < Width && at.Y >= Y && (long)at.Y - Y < Height;

    internal override void Apply(IGame game)
    {
        MapOf(game, Location);
        game.Editor.Apply(this);
    }
}

public sealed partial record SoilEdit
{
    internal override void Apply(IGame game)
    {
        Point at = new(X, Y);
        Require(MapOf(game, Location).GroundAt(at) == Ground.Diggable, $"{Location} {at} cannot be dug.");
        game.Editor.Apply(this);
    }
}

public sealed partial record ThingEdit
{
    internal override void Apply(IGame game)
    {
        RequireLand(game, Location, new(X, Y));
        game.Editor.Apply(this);
    }
}

public sealed partial record SaplingEdit
{
    internal override void Apply(IGame game)
    {
        RequireLand(game, Location, new(X, Y));
        game.Editor.Apply(this);
    }
}

public sealed partial record ObjectEdit
{
    private const string CrabPot = "(O)710";

    internal override void Apply(IGame game)
    {
        if (Item == CrabPot) Require(MapOf(game, Location).GroundAt(new(X, Y)) == Ground.Water, $"A Crab Pot needs water on {Location} {new Point(X, Y)}.");
        else RequireLand(game, Location, new(X, Y));
        game.Editor.Apply(this);
    }
}

public sealed partial record MachineEdit
{
    internal override void Apply(IGame game)
    {
        Point at = new(X, Y);
        MapOf(game, Location);
        Require(game.ReadTile(Location, at)?.Thing?.Machine is not null, $"There is no machine on {Location} {at}.");
        game.Editor.Apply(this);
    }
}

public sealed partial record MailEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record RecipeEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record FriendshipEdit
{
    internal override void Apply(IGame game)
    {
        VillagerNamed(game, Villager);
        game.Editor.Apply(this);
    }
}

public sealed partial record VillagerEdit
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

public sealed partial record DialogueEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record HealthEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this with { Health = Math.Min(Health, PlayerOf(game, Player).Read().MaxHealth) });
}

public sealed partial record SummonEdit
{
    internal override void Apply(IGame game) => game.Party.Summon();
}

public sealed partial record ShortcutEdit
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
