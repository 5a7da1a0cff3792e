call_names: [party host, computer]
# A player is also "player three" or "seat three". The first of these names an unnamed player.
seats: [player, seat]
# Ignored at either end of a typed command.
courtesies: [please]
games:
  teto: [teto, tito, the guessing game, the consonant game]
  slang: [slang teasers, slang teaser, slang, the bluffing game]
numbers:
  0: [zero, none]
  1: [one]
  2: [two]
  3: [three]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten]
  11: [eleven]
  12: [twelve]
  13: [thirteen]
  14: [fourteen]
  15: [fifteen]
  16: [sixteen]
  17: [seventeen]
  18: [eighteen]
  19: [nineteen]
  20: [twenty]
  30: [thirty]
  40: [forty]
  45: [forty five]
  60: [sixty]
  90: [ninety]
ordinals:
  1: [first]
  2: [second]
  3: [third]
  4: [fourth]
  5: [fifth]
  6: [sixth]
  7: [seventh]
  8: [eighth]
  9: [ninth]
  10: [tenth]
  11: [eleventh]
# Ignored at the start of a definition when two are compared.
articles: [a, an, the, to]
code_words: {a: Alfa, b: Bravo, c: Charlie, d: Delta, e: Echo, f: Foxtrot, g: Golf, h: Hotel,
  i: India, j: Juliett, k: Kilo, l: Lima, m: Mike, n: November, o: Oscar, p: Papa, q: Quebec,
  r: Romeo, s: Sierra, t: Tango, u: Uniform, v: Victor, w: Whiskey, x: X-ray, y: Yankee, z: Zulu}
# What --clean sends back.
rude: [arse, arsehole, ass, asshole, assholes, bastard, bastards, bitch, bitches, blowjob, bollocks,
  boner, boobs, bullshit, cock, cocks, crap, cum, cunt, cunts, dick, dickhead, dicks, dildo, fuck,
  fucked, fucker, fuckers, fucking, fucks, handjob, horny, jizz, masturbate, masturbating,
  masturbation, motherfucker, orgasm, orgy, penis, piss, pissed, pissing, porn, porno, prick, pussy,
  rape, sex, sexual, sexy, shag, shit, shits, shitting, shitty, slut, sluts, tits, twat, vagina, wank,
  wanker, wanking, whore, whores]
# First names that can be spoken at set-up. Any other can be typed.
names: [Aaron, Adam, Ahmed, Alan, Albert, Alex, Alice, Amanda, Amy, Ana, Andrew, Angela, Anthony,
  Arthur, Barbara, Ben, Beth, Bill, Bob, Brian, Bruce, Carl, Carlos, Carmen, Carol, Caroline,
  Catherine, Charles, Charlie, Charlotte, Chloe, Chris, Christine, Claire, Clara, Colin, Cy, Dad,
  Dan, Daniel, Dave, David, Debbie, Dennis, Di, Diana, Diego, Donna, Dylan, Ed, Edward, Elena,
  Elizabeth, Ella, Ellen, Emily, Emma, Eric, Ethan, Eva, Eve, Fatima, Felix, Fiona, Frank, Fred,
  Gabriel, Gary, George, Grace, Grandma, Grandpa, Greg, Hannah, Harry, Heather, Helen, Henry, Holly,
  Hugo, Ian, Isaac, Isabel, Ivan, Jack, Jacob, Jake, James, Jamie, Jane, Janet, Jason, Jeff,
  Jennifer, Jenny, Jessica, Jill, Jim, Joe, John, Jonathan, Jordan, Jose, Joseph, Josh, Juan, Judy,
  Julia, Julie, Karen, Kate, Katie, Keith, Kelly, Ken, Kevin, Kim, Laura, Lauren, Leo, Liam, Lily,
  Linda, Lisa, Liz, Lucas, Lucy, Luis, Luke, Maggie, Margaret, Maria, Mark, Marta, Martin, Mary,
  Matt, Matthew, Max, Maya, Megan, Mia, Michael, Michelle, Mike, Mohammed, Molly, Mom, Monica, Nancy,
  Natalie, Nathan, Nick, Nicole, Nina, Noah, Nora, Oliver, Olivia, Omar, Oscar, Pablo, Patrick, Paul,
  Paula, Pedro, Peter, Phil, Rachel, Rebecca, Richard, Rob, Robert, Roger, Rosa, Rose, Ruby, Ruth,
  Ryan, Sally, Sam, Samantha, Sandra, Sarah, Scott, Sean, Simon, Sofia, Sophie, Stephanie, Steve,
  Steven, Sue, Susan, Teresa, Thomas, Tim, Tina, Tom, Tony, Victor, Victoria, Wendy, Will, William,
  Zoe]
