using Microsoft.Xna.Framework.Graphics;
using StardewModdingAPI;
using StardewValley.Mods;
using Color = Microsoft.Xna.Framework.Color;

namespace StardewBench.Adapter;

/// <summary>Draws the companions. They are not among the game's characters, so they block nobody and cannot reach a save.</summary>
internal sealed class Figures
{
    private const int TicksPerFrame = 8;
    private const int PortraitSize = 64;

    /// <summary>A sheet's rows face down, right, up and left.</summary>
    private static readonly int[] RowOfFacing = { 2, 1, 0, 3 };

    private readonly IModContentHelper content;
    private readonly Party party;
    private readonly Dictionary<string, Texture2D> sheets = new();

    private Figures(IModContentHelper content, Party party) => (this.content, this.party) = (content, party);

    private IEnumerable<Companion> Shown => Context.IsWorldReady && Context.ScreenId == 0 && !Game1.eventUp ? party.Companions : Array.Empty<Companion>();

    public static void Install(IModHelper helper, Party party)
    {
        var figures = new Figures(helper.ModContent, party);
        helper.Events.Display.RenderingStep += (_, step) =>
        {
            if (step.Step == RenderSteps.World_Sorted) figures.DrawBodies(step.SpriteBatch);
        };
        helper.Events.Display.RenderedHud += (_, hud) => figures.DrawPortraits(hud.SpriteBatch);
    }

    private Texture2D Sheet(Companion companion, string kind)
    {
        string path = $"assets/{companion.Name}_{kind}.png";
        return sheets.TryGetValue(path, out Texture2D? sheet) ? sheet : sheets[path] = content.Load<Texture2D>(path);
    }

    private void DrawBodies(SpriteBatch batch)
    {
        foreach (Companion companion in Shown.Where(companion => companion.Location == Game1.currentLocation.MapName()))
        {
            var frame = new Rectangle(companion.Stride / TicksPerFrame % 4 * 16, RowOfFacing[(int)companion.Facing] * 32, 16, 32);
            Vector2 feet = Game1.GlobalToLocal(Game1.viewport, companion.Pixel.ToVector());
            batch.Draw(Sheet(companion, "sprite"), feet, frame, Color.White, 0, new Vector2(8, 28), Game1.pixelZoom, SpriteEffects.None, companion.Pixel.Y / 10000f);
        }
    }

    /// <summary>Each with its stamina and health. The sheet's lower face is the weary one.</summary>
    private void DrawPortraits(SpriteBatch batch)
    {
        var box = new Rectangle(16, 96, PortraitSize, PortraitSize);
        foreach (Companion companion in Shown)
        {
            Vitals own = companion.Shadow.Read();
            void Bar(int row, double share, Color color) =>
                batch.Draw(Game1.staminaRect, new Rectangle(box.X, box.Bottom + 2 + row * 6, (int)(box.Width * Math.Clamp(share, 0, 1)), 4), color);
            batch.Draw(Sheet(companion, "portrait"), box, new Rectangle(0, own.Exhausted ? PortraitSize : 0, PortraitSize, PortraitSize), Color.White);
            Bar(0, own.Stamina / own.MaxStamina, Color.LimeGreen);
            Bar(1, (double)own.Health / own.MaxHealth, Color.Red);
            box.Y += PortraitSize + 24;
        }
    }
}
