import type { tangents as english } from '../en/tangents.js';

export const tangents: Record<keyof typeof english, string> = {
  'tangents.shading': 'Renk',
  'shading.lit': 'Işık',
  'shading.handedness': 'w işareti',
  'shading.normals': 'Son normal',
  'tangents.glyphs': 'T, B ve N',
  'tangents.seams': 'Dikişler',
  'tangents.cull': 'Arka yüzleri ele',
  'tangents.normalMap': 'Normal map',
  'normalMap.file': 'Dosyadaki',
  'normalMap.bumps': 'Deneme kabartması',
  'normalMap.none': 'Yok',
  'tangents.circle': 'Işığı döndür',
  'tangents.stop': 'Işığı durdur',
  'tangents.dial': 'Işığı oynatın: sürükleyin veya ok tuşlarını kullanın',
  'tangents.uvSeam': 'UV dikişi',
  'tangents.hardEdge': 'keskin kenar',
  'tangents.tangentSeam': 'TANGENT farklı',
  'tangents.rows': '{places} noktada {rows} vertex',

  'tangents.switches': 'Loader’ınızın yaptıkları',
  'switch.tangents': 'Dosyadaki TANGENT, MikkTSpace’in ürettiği ya da dFdx ve dFdy ile her üçgene tek çerçeve.',
  'switch.handedness': 'Bitangent’ı w ile çarpar. Çarpmazsanız aynalanmış UV’ler ters aydınlanır.',
  'switch.green': 'Map’teki yeşilin gösterdiği yön. glTF’de yukarıdır.',
  'switch.orthogonalize': 'Gram-Schmidt: T’yi kullanmadan önce N’ye dik yapar.',
  'switch.skinTangents': 'Joint’ler N ile birlikte T’yi de döndürür.',
  'switch.normalSpace': 'Texel’in T, B ve N boyunca mı, mesh’in kendi x, y ve z eksenleri boyunca mı okunduğu.',
  'switch.split': 'Dikişlerde ve keskin kenarlarda vertex’leri ayrı tutar. Kapatırsanız birleşirler.',
  'switch.anisotropy': 'Materyal istiyorsa parlamayı T boyunca uzatır.',
  'switch.type': 'Tangent dört sayıdır. Üç sayı okunursa w kaybolur, bitişik satırlar kayar.',
  'switch.doubleSided': 'Arka yüzler de çizilir ve ters çevrilmiş normalle aydınlatılır.',

  'probe.help': 'Bir noktayı incelemek için yüzeye tıklayın veya bir üçgen seçin.',
  'probe.nowhere': 'Seçili primitive’de böyle bir üçgen çizilmiyor.',
  'probe.triangle': 'Üçgen',
  'probe.direction': 'yön',
  'probe.amount': 'miktar',
  'probe.noMap': 'normal map yok',
  'probe.light': 'ışık',

  NO_NORMAL_MAP: 'Normal map burada gösterilemiyor; yerine deneme kabartması kullanılıyor.',
  'NO_TANGENTS.file': 'Bu primitive’de TANGENT yok; shader’a (0, 0, 0, 1) gidiyor.',
  'NO_TANGENTS.uvs': 'Bu primitive’de tangent üretmeye yarayacak doku koordinatı yok.',
  TANGENTS_LEFT_OUT:
    'En çok {most} üçgen için tangent çerçevesi kurulur. Bunu aşan primitive’ler düz gölgelendiriliyor.',
  MARKS_LEFT_OUT: 'Yalnızca ilk {most} işaret çiziliyor.',
  'INVALID_ARGUMENT.side': 'Anlık görüntüde {name}, 1 ile {most} arasında bir tam sayı olmalıdır; {value} olamaz.',

  'SHADING.handedness.false': 'w’yi yok sayıyorsunuz; UV’lerin aynalandığı her yerde bitangent ters yöne bakıyor.',
  'SHADING.green.down':
    'Normal map’teki yeşili aşağı sayıyorsunuz; yukarıdan aydınlanan kabartmalar çukur gibi görünüyor.',
  'SHADING.orthogonalize.false':
    'Gram-Schmidt’i atlıyorsunuz; normaline doğru eğilen her tangent kabartmaları yamultuyor.',
  'SHADING.tangents.file': 'Tangent’ları yalnızca dosyadan alıyorsunuz.',
  'SHADING.tangents.mikktspace': 'Dosyada ne olursa olsun tangent’ları MikkTSpace ile üretiyorsunuz.',
  'SHADING.tangents.derivatives': 'Tangent’ları ekran türevlerinden üretiyorsunuz; her üçgene tek çerçeve düşüyor.',
  'SHADING.skinTangents.false': 'Skinning’iniz N’yi döndürüp T’yi unutuyor; bu, bir joint hareket edince belli olur.',
  'SHADING.normalSpace.object': 'Normal map’i her noktanın kendi çerçevesinde değil, mesh’in eksenlerinde okuyorsunuz.',
  'SHADING.split.false':
    'Aynı noktadaki vertex’leri birleştiriyorsunuz; keskin kenarlar yumuşuyor, UV dikişleri dağılıyor.',
  'SHADING.anisotropy.false': 'Anizotropiyi yok sayıyorsunuz; parlamalar T boyunca uzamıyor.',
  'SHADING.doubleSided.true': 'Her üçgenin iki yüzünü de çiziyorsunuz.',
  'SHADING.doubleSided.false': 'Materyali tek yüzlü sayıyorsunuz.',

  TANGENT_NOT_PERPENDICULAR:
    '{who}: {rows} tangent’tan {count} tanesi normale dik değil. {row}. satırda açı {value}°. Gram-Schmidt uygulamayan bir shader normal map’i yamultur.',
  TANGENT_MIXED_SIGN:
    '{who}: {triangles} üçgenden {count} tanesinde köşelerin w değerleri farklı; ilki {triangle}. üçgen. glTF bu üçgenlerin tangent space’ini tanımsız bırakır. UV’lerin aynalandığı yerde vertex’leri ayırın.',
  TANGENT_AGAINST_UV:
    '{who}: {triangles} üçgenden {count} tanesinde tangent’lar dokunun U eksenine ters bakıyor; ilki {triangle}. üçgen. UV’ler, tangent’lar üretildikten sonra değişmiş olabilir.',
  TANGENT_SIGN_AGAINST_UV:
    '{who}: {triangles} üçgenden {count} tanesinde w, UV’lerin gerektirdiğinin tersi işarette; ilki {triangle}. üçgen ve orada değeri {value}. Normal map’teki yeşil oralarda aşağıyı gösterir. glTF UV’lerinde MikkTSpace’in verdiği w’nin işareti çevrilmelidir.',
  'tangents.upright': 'w = +1',
  'tangents.mirrored': 'w = −1',
  'tangents.unsigned': 'w karışık ya da ±1 değil',
  'tangents.triangles': '{triangles} üçgen',
  'tangents.frame': 'Kamerayı bunlara götür',
  'tangents.splitVertex': 'nokta: bölünmüş vertex',
  'tangents.type': 'TANGENT türü',
};
